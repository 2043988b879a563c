"""Runs a student's program and records what it does. Usage: tracer.py PROGRAM CALL RECORD STEPS DEPTH OUTPUT

CALL is run after the program, and may be empty. The last three are limits. Standard input is a file with the disk
count. RECORD is a file of zero bytes, which is written through a memory map so that nothing is lost when the process
is killed. Each event is a line, which begins with a letter and has tabs between its fields:

    c LINE NAME VARIABLE...   a call begins; calls are numbered from 0, which is the module
    v VARIABLE...             the variables of the innermost call have changed
    l LINE                    a line is about to run
    r                         the innermost call returns
    s                         it is left without returning, by a yield or an exception
    g NUMBER                  that generator goes on
    x                         an exception is raised
    i SIZE                    the disk count was read, when that many bytes had been printed
    a SIZE ANSWER             input() got an answer that is a guess, when that many bytes had been printed
    o SIZE                    that many bytes were printed, and follow this line
    e REASON LINE TEXT        the run is over

A VARIABLE is NAME=VALUE. If the value is an object with a name of its own, a unit separator and that name follow.
"""

from __future__ import annotations

import builtins
import io
import mmap
import opcode
import os
import sys
from operator import is_
from types import FrameType, ModuleType

# Importing typing would take a tenth of a 12-disk run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NoReturn

    Hook = Callable[[FrameType, str, Any], Any]

RETURNS = {code for name, code in opcode.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
IS_FUNCTION, HAS_ARGS, HAS_KEYWORDS = 1, 4, 8  # Flags of a code object.
UNCHANGING = {int, str, float, bool, type(None)}
BRACKETS: dict[type, str] = {list: "[%s]", tuple: "(%s)", set: "{%s}", frozenset: "{%s}"}
VALUE_WIDTH = 48
MOST_VARIABLES = 24
RODS_ASKED_FOR = {"source": "A", "start": "A", "target": "C", "dest": "C", "aux": "B", "spare": "B", "helper": "B"}
DISK_WORDS = ("disk", "disc", "disque")


def describe(value: Any, room: int = VALUE_WIDTH) -> str:
    """Like repr(), but it stops at about `room` characters and never runs the program's own __repr__."""
    kind = type(value)
    if kind is str:
        return repr(value if len(value) <= VALUE_WIDTH else value[:VALUE_WIDTH] + "…")
    if kind is int and value.bit_length() > 3 * VALUE_WIDTH:
        return "…"
    if kind in UNCHANGING or kind is range:
        return repr(value)
    if kind in BRACKETS:
        return BRACKETS[kind] % describe_items((("", item) for item in value), room)
    if isinstance(value, dict):
        return f"{{{describe_items(((describe(key, 8) + ': ', item) for key, item in dict.items(value)), room)}}}"
    if isinstance(value, (list, tuple)) or (kind.__module__, kind.__name__) == ("collections", "deque"):
        return f"{kind.__name__}({describe_items((('', item) for item in value), room)})"
    fields = fields_of(value)
    if "_name_" in fields:
        return f"{kind.__name__}.{fields['_name_']}"
    if name := name_of(value):
        return f"{kind.__name__}({name!r})"
    return f"{kind.__name__}({describe_items(((key + '=', item) for key, item in fields.items()), room)})"


def describe_items(items: Iterable[tuple[str, Any]], room: int) -> str:
    parts = []
    for prefix, item in items:
        if room <= 0:
            parts.append("…")
            break
        parts.append(prefix + describe(item, room - 8))
        room -= len(parts[-1]) + 2
    return ", ".join(parts)


def fields_of(value: object) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError):
        return {}


def name_of(value: Any) -> str:
    """What an object that stands for a rod is called: the one string in Peg("A"), Rod.A or ([3, 2, 1], "A")."""
    fields = value if type(value) is dict else fields_of(value)
    parts = value if type(value) is tuple else fields.values()
    if "_name_" in fields:
        parts = [fields["_value_"] if type(fields.get("_value_")) is str else fields["_name_"]]
    names = [part for part in parts if type(part) is str] if len(parts) <= 8 else []
    return names[0] if len(names) == 1 and len(names[0]) <= VALUE_WIDTH and names[0].isprintable() else ""


def describe_variables(variables: Iterable[tuple[str, Any]]) -> str:
    fields = [
        f"\t{name}={describe(value)}" if type(value) in UNCHANGING else f"\t{name}={describe(value)}\x1f{name_of(value)}"
        for name, value in variables
        if type(value) in UNCHANGING or not (callable(value) or type(value) is ModuleType)
    ]
    return "".join(fields[:MOST_VARIABLES])


class Screen(io.BytesIO):
    """Takes what the program prints."""

    def close(self) -> None:
        """It stays open, since the recorder has yet to read it."""


class Recorder:
    """Writes the events, and ends the process at a limit."""

    def __init__(self, program: str, record: str, steps: int, depth: int, output: int) -> None:
        with open(record, "r+b") as file:
            self.record = mmap.mmap(file.fileno(), 0)
        self.room = len(self.record) - 2 * output
        self.program = program
        self.steps_left, self.depth_left, self.most_output = steps, depth, output
        self.calls = 0
        self.screen = Screen()
        self.printed = 0
        self.last_error: object = None
        self.keyboard = os.dup(0)
        self.spare_count = ""  # The disk count, while only another question has had it.

    def note(self, event: str) -> None:
        if self.screen.tell():
            self.note_output()
        self.steps_left -= 1
        if self.steps_left < 0 or self.record.tell() > self.room:
            self.end("steps")
        self.record.write(event.encode())

    def note_output(self) -> None:
        text = self.screen.getvalue()
        self.screen.seek(0)
        self.screen.truncate()
        kept = text[: self.most_output - self.printed].replace(b"\0", b" ")
        self.record.write(b"o%d\n%s" % (len(kept), kept))
        self.printed += len(text)
        if self.printed > self.most_output:
            self.end("output")

    def end(self, reason: str, line: int = 0, text: str = "") -> NoReturn:
        """Exits at once, so that no `except` in the program can go on past a limit."""
        if self.screen.tell():
            self.note_output()
        if os.lseek(self.keyboard, 0, os.SEEK_CUR) > 0:
            self.record.write(b"i0\n")
        text = " ".join(text[:300].replace("\0", " ").split())
        self.record.write(f"e{reason}\t{line}\t{text}\n".encode(errors="replace"))
        os._exit(0)

    def ask(self, prompt: object = "") -> str:
        """Stands in for input(). The first answer is the disk count. Later ones are that, a rod, or empty."""
        question = str(prompt).lower()
        rod = next((rod for word, rod in RODS_ASKED_FOR.items() if word in question), "")
        wants_count = "how many" in question or any(
            f"number of {word}" in question or (word in question and not rod) for word in DISK_WORDS
        )
        if answer := sys.stdin.readline().rstrip("\n"):
            self.note(f"i{self.printed}\n")
            wants_count = wants_count or question.strip(" :=?") in ("", "n")
            self.spare_count = "" if wants_count else answer
        elif wants_count:
            # Only once, so that a loop that asks until it gets an empty line still ends.
            answer, self.spare_count = self.spare_count, ""
        else:
            answer = rod
        if prompt:
            print(f"{prompt}{answer}")
        if not (wants_count and answer):
            self.note(f"a{self.printed + self.screen.tell()}\t{answer}\n")
        return answer

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Hook | None:
        code = frame.f_code
        if code.co_filename != self.program or code.co_name in COMPREHENSIONS:
            return None
        if self.calls > 0 and not code.co_flags & IS_FUNCTION:
            return None  # The body of a class.
        self.depth_left -= 1
        if self.depth_left < -1:
            self.end("depth")
        # A generator's frame keeps its hook from one value to the next.
        if call := getattr(frame.f_trace, "__self__", None):
            self.note(f"g{call.number}\n")
            return frame.f_trace
        self.calls += 1
        return Call(self, frame).on_event


class Call:
    """Follows one call of one of the program's functions."""

    __slots__ = ("recorder", "number", "values", "variables")

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        self.recorder = recorder
        self.number = recorder.calls - 1
        code, variables = frame.f_code, frame.f_locals
        count = code.co_argcount + code.co_kwonlyargcount + bin(code.co_flags & (HAS_ARGS | HAS_KEYWORDS)).count("1")
        names = [name for name in code.co_varnames[:count] if name not in ("self", "cls")]
        self.variables = describe_variables([(name, variables[name]) for name in names])
        self.values = self.lasting(tuple(variables.values())) if len(names) == len(variables) else None
        recorder.note(f"c{frame.f_lineno}\t{code.co_name}{self.variables}\n")

    @staticmethod
    def lasting(values: tuple[Any, ...]) -> tuple[Any, ...] | None:
        """The values, if none can change in place. While the variables hold these, there is nothing new to describe."""
        return values if UNCHANGING.issuperset(map(type, values)) else None

    def changes(self, frame: FrameType, result: object = None) -> str:
        """The event for the frame's variables, or nothing if they are as before."""
        variables = frame.f_locals
        values = tuple(variables.values())
        if result is None and self.values and len(values) == len(self.values) and all(map(is_, values, self.values)):
            return ""
        self.values = self.lasting(values)
        text = describe_variables([each for each in variables.items() if not each[0].startswith("__")])
        if result is not None:
            text += describe_variables([("return", result)])
        if text == self.variables:
            return ""
        self.variables = text
        return f"v{text}\n"

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Hook:
        recorder = self.recorder
        if event == "line":
            recorder.note(f"{self.changes(frame)}l{frame.f_lineno}\n")
        elif event == "return":
            recorder.depth_left += 1
            returns = frame.f_code.co_code[frame.f_lasti] in RETURNS
            recorder.note(f"{self.changes(frame, argument)}r\n" if returns else "s\n")
        elif argument[1] is not recorder.last_error and argument[0] not in (StopIteration, GeneratorExit):
            # An exception is reported again in each frame that it passes through.
            recorder.last_error = argument[1]
            recorder.note(f"{self.changes(frame)}x\n")
        return self.on_event


def print_result(result: Any) -> None:
    """Prints what the call in the box gives back, with each move of a list or a generator on its own line."""
    for item in result if isinstance(result, list) or hasattr(result, "__next__") else [result]:
        print(item)


def run(recorder: Recorder, call: str) -> None:
    with open(recorder.program, encoding="utf-8") as file:
        source = file.read()
    try:
        program = compile(source, recorder.program, "exec", dont_inherit=True)
        last_call = compile(f"{call or 'pass'}\n", "<call>", "single", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", 0) if getattr(error, "filename", "") == recorder.program else 0
        recorder.end("syntax", line or 0, f"{type(error).__name__}: {error.args[0]}")
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = recorder.program
    if "argv[1]" in source:
        sys.argv.append(recorder.ask())
    sys.settrace(recorder.on_call)
    exec(program, vars(module))
    printed = recorder.printed
    sys.displayhook = lambda result: None if result is None or recorder.printed > printed else print_result(result)
    exec(last_call, vars(module))
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    if not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()


def report(recorder: Recorder, error: BaseException) -> NoReturn:
    if isinstance(error, SystemExit) and not isinstance(error.code, str):
        recorder.end("done")
    line, place = 0, error.__traceback__
    while place:
        if place.tb_frame.f_code.co_filename == recorder.program:
            line = place.tb_lineno
        place = place.tb_next
    limits: dict[type, str] = {MemoryError: "memory", RecursionError: "depth"}
    recorder.end(limits.get(type(error), "error"), line, f"{type(error).__name__}: {error}")


def main() -> None:
    program, call, record = sys.argv[1:4]
    steps, depth, output = map(int, sys.argv[4:])
    recorder = Recorder(program, record, steps, depth, output)
    sys.argv = [program]
    sys.path[0] = os.getcwd()
    sys.setrecursionlimit(4 * depth)
    sys.stdout = io.TextIOWrapper(recorder.screen, "utf-8", "replace", "\n", write_through=True)
    vars(sys)["__stdout__"] = sys.stdout
    builtins.input = recorder.ask
    if hasattr(os, "register_at_fork"):
        # A copy of the process must not write over the record.
        os.register_at_fork(after_in_child=lambda: setattr(recorder, "record", mmap.mmap(-1, len(recorder.record))))
    try:
        run(recorder, call)
    except BaseException as error:
        sys.settrace(None)
        report(recorder, error)
    recorder.end("done")


if __name__ == "__main__":
    main()
