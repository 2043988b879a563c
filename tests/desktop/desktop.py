"""A private X display with a real pointer and keys, and a screen reader's view of the game on it."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

Item = Any  # An accessible object of pyatspi's.


class Desktop(ExitStack):
    """There can be one with a screen reader in a process, since pyatspi reads the bus's address on import."""

    def __init__(self, size: str = "1280x800", screen_reader: bool = True) -> None:
        super().__init__()
        self.scratch = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.game: subprocess.Popen[str]
        self.new_home()
        os.environ.update(XDG_RUNTIME_DIR=str(self.scratch), QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8")
        for name in ("WAYLAND_DISPLAY", "LANGUAGE", "AT_SPI_BUS_ADDRESS"):
            os.environ.pop(name, None)
        screen = ("-screen", "0", f"{size}x24", "-fbdir", str(self.scratch))
        os.environ["DISPLAY"] = ":" + self._first_line("Xvfb", "-displayfd", "1", "-noreset", *screen)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._first_line("dbus-daemon", "--session", "--nofork", "--print-address")
        self._first_line("openbox", "--startup", "echo ready")
        if screen_reader:
            os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
            import pyatspi

            self.atspi = pyatspi
            len(pyatspi.Registry.getDesktop(0))  # Starts the accessibility bus.

    def new_home(self) -> None:
        self.home = Path(tempfile.mkdtemp(dir=self.scratch))
        for name in ("CONFIG", "DATA", "STATE"):
            os.environ[f"XDG_{name}_HOME"] = str(self.home / name.lower())
        os.environ["XDG_CACHE_HOME"] = str(self.scratch / "cache")

    def start(self, *command: object, **options: Any) -> subprocess.Popen[str]:
        child = subprocess.Popen(list(map(str, command)), text=True, start_new_session=True, **options)
        self.callback(self.kill, child)
        return child

    @staticmethod
    def kill(child: subprocess.Popen[str]) -> None:
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGKILL if child.args[0] != "Xvfb" else signal.SIGTERM)
        child.communicate() if child.stdout else child.wait()

    def _first_line(self, *command: str) -> str:
        return self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout.readline().strip()

    def launch(self, *command: object, board: str = "Rod A", **environment: str) -> None:
        with open(self.home / "stderr", "a") as log:
            self.game = self.start(*command, stderr=log, env=os.environ | environment)
        self.find(board, seconds=30)
        self.focus()

    def focus(self) -> None:
        search = ("search", "--sync", "--onlyvisible", "--all", "--pid", self.game.pid, "--name", "Hanoi|Empty")
        self.xdotool(*search, "windowactivate", "--sync")

    def brightness(self) -> float:
        """Of the whole screen, from 0 to 1."""
        greens = (self.scratch / "Xvfb_screen0").read_bytes()[-3::-400]
        return sum(greens) / len(greens) / 255

    def warnings(self) -> str:
        return (self.home / "stderr").read_text()

    def items(self) -> list[Item]:
        def walk(node: Item) -> Iterator[Item]:
            for child in node:
                if child and child.getState().contains(self.atspi.STATE_VISIBLE):
                    yield child
                    yield from walk(child)

        for program in self.atspi.Registry.getDesktop(0):
            if program and program.get_process_id() == self.game.pid:
                program.clear_cache()
                return list(walk(program))
        return []

    def until(self, condition: Callable[[], Any], what: str, seconds: float = 15) -> Any:
        from gi.repository import GLib

        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if result := condition():
                    return result
            except GLib.Error:  # An item went away while it was read.
                pass
            time.sleep(0.05)
        raise AssertionError(f"gave up waiting for {what}. {self.warnings()}")

    def find(self, pattern: str, seconds: float = 15) -> Item:
        """The first item whose whole name matches."""
        def matching() -> list[Item]:
            return [item for item in self.items() if re.fullmatch(pattern, item.name, re.DOTALL)]

        return self.until(matching, repr(pattern), seconds)[0]

    def position(self) -> str:
        rods = {int(disk): rod for rod in "ABC" for disk in re.findall(r"\d+", self.find(f"Rod {rod}").description)}
        return "".join(rods[disk] for disk in sorted(rods, reverse=True))

    def centre(self, pattern: str) -> tuple[int, int]:
        box = self.find(pattern).queryComponent().getExtents(self.atspi.DESKTOP_COORDS)
        return box.x + box.width // 2, box.y + box.height // 2

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=60, stdout=subprocess.DEVNULL)

    def keys(self, keys: str) -> None:
        self.xdotool("key", *keys.split())

    def press(self, pattern: str) -> None:
        self.xdotool("mousemove", *self.centre(pattern), "click", 1)

    def drag(self, source: str, target: str) -> None:
        start, end = self.centre(f"Rod {source}"), self.centre(f"Rod {target}")
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", end[0], end[1] - 40, "mousemove", *end, "mouseup", 1)
