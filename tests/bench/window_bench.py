"""Measures the real game against an empty window on the software renderer. Frames are counted from Qt's own log."""

import os
import random
import re
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "desktop"))
from desktop import Desktop
from report import report

ENVIRONMENT = {
    "QT_QUICK_BACKEND": "software",
    "QT_XCB_GL_INTEGRATION": "none",
    "QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true",
}


class Run:
    """A program from its first frame on, in a new home with some settings."""

    def __init__(self, desktop: Desktop, *command: object, settings: str = "") -> None:
        desktop.new_home()
        file = desktop.home / "config/hanoi/settings.ini"
        file.parent.mkdir(parents=True)
        file.write_text(settings.replace(" ", "\n"))
        self.desktop = desktop
        self.frames: list[float] = []
        first_frame = threading.Event()
        self.began = time.perf_counter()
        desktop.game = self.process = desktop.start(*command, stderr=subprocess.PIPE, env=os.environ | ENVIRONMENT)

        def count_frames() -> None:
            for line in self.process.stderr:
                if "Frame rendered" in line:
                    self.frames.append(time.perf_counter())
                    first_frame.set()

        threading.Thread(target=count_frames, daemon=True).start()
        if not first_frame.wait(30):
            raise RuntimeError(f"{command} drew nothing")

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, *_: object) -> None:
        self.desktop.kill(self.process)

    def fill_screen(self) -> None:
        self.desktop.focus()
        self.desktop.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", 1920, 1080, "sleep", 1)

    def frames_in(self, seconds: float) -> int:
        before = len(self.frames)
        time.sleep(seconds)
        return len(self.frames) - before

    def mebibytes(self) -> float:
        return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    def busy_seconds(self) -> float:
        """Of the thread that draws."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


def start_and_memory(desktop: Desktop, hanoi: Path, empty: Path) -> list[bool]:
    def sample(*command: object) -> tuple[float, float, float]:
        with Run(desktop, *command) as run:
            time.sleep(0.5)
            return (run.frames[0] - run.began) * 1000, (run.frames[-1] - run.began) * 1000, run.mebibytes()

    rounds = [sample(hanoi, "--disks", 8) + sample(empty) for _ in range(12)][1:]
    start, settled, memory, empty_start, _, empty_memory = map(statistics.median, zip(*rounds, strict=True))
    report("start until every control is drawn", settled, empty_start, "ms", None)
    return [
        report("start to the first frame with the board", start, empty_start, "ms", 1.5),
        report("memory, 8 disks", memory, empty_memory, "MiB", 1.5),
        report("memory, 8 disks, against its limit", memory, 90, "MiB", 1),
    ]


def idle_frames(desktop: Desktop, hanoi: Path) -> bool:
    with Run(desktop, hanoi, "--disks", 8, settings="showPanels=true") as run:
        run.fill_screen()
        still = run.frames_in(3)
        desktop.keys("1 3")
        time.sleep(1.5)
        return report("frames untouched, against the clock's ticks", still + run.frames_in(5), 5, "", 1)


def frame_rates(desktop: Desktop, hanoi: Path, empty: Path) -> list[bool]:
    def rate(*command: object, settings: str = "", keys: str = "") -> float:
        with Run(desktop, *command, settings=settings) as run:
            run.fill_screen()
            if keys:
                desktop.keys(keys)
            time.sleep(1)
            return run.frames_in(8) / 8

    baseline = rate(empty, "moving")
    rates = {
        "auto-solve, 10 disks, map open": rate(hanoi, "--disks", 10, settings="showPanels=true", keys="s"),
        "auto-solve, 64 disks, map open": rate(hanoi, "--disks", 64, settings="showPanels=true", keys="s"),
        "the same at top speed": rate(hanoi, "--disks", 64, settings="showPanels=true speed=7", keys="s plus"),
        "the lesson playing by move, 10 disks": rate(hanoi, "--learn", "--disks", 10, settings="stride=2", keys="space"),
        "the lesson playing by move, 64 disks": rate(hanoi, "--learn", "--disks", 64, settings="stride=2", keys="space"),
    }
    return [report(what, measured, baseline, "fps", 0.95, at_least=True) for what, measured in rates.items()]


def memory_while_solving(desktop: Desktop, hanoi: Path) -> bool:
    with Run(desktop, hanoi, "--disks", 20, settings="showPanels=true speed=7") as run:
        run.fill_screen()
        desktop.keys("s")
        time.sleep(1)  # 2,048 moves a second.
        early = run.mebibytes()
        desktop.keys("plus")
        while run.frames_in(2) > 0:
            pass
        return report("memory after 2^20 solved moves, against 2,000", run.mebibytes(), early, "MiB", 1.05)


def wandering(moves: int) -> str:
    """Legal moves at random, with ten disks."""
    chance, rods, lines = random.Random(1), [list(range(10, 0, -1)), [], []], []
    while len(lines) < moves:
        source, target = chance.sample(range(3), 2)
        if rods[source] and (not rods[target] or rods[source][-1] < rods[target][-1]):
            rods[target].append(rods[source].pop())
            lines.append(f"{'ABC'[source]} -> {'ABC'[target]}\n")
    return "".join(lines)


def long_review(desktop: Desktop, hanoi: Path) -> bool:
    def cost(moves: int) -> float:
        file = desktop.scratch / "moves.txt"
        file.write_text(wandering(moves))
        with Run(desktop, hanoi, "--disks", 10, file, settings="reducedMotion=true") as run:
            run.fill_screen()
            time.sleep(2)
            before = run.busy_seconds()
            desktop.xdotool("mousemove", 1650, 870)
            for button in (4, 5, 4, 5):
                desktop.xdotool("click", "--repeat", 15, "--delay", 40, button)
            # Each change of course has the plot worked out again.
            desktop.xdotool("key", "--delay", 60, *["shift+Right", "Prior"] * 30)
            return run.busy_seconds() - before

    return report("review of 100,000 moves, against 100", cost(100_000), cost(100), "s", 1.5)


def measure(programs: Path) -> list[bool]:
    hanoi, empty = programs / "hanoi", programs / "hanoi_empty_window"
    with Desktop("1920x1080", screen_reader=False) as desktop:
        return [
            *start_and_memory(desktop, hanoi, empty),
            idle_frames(desktop, hanoi),
            *frame_rates(desktop, hanoi, empty),
            memory_while_solving(desktop, hanoi),
            long_review(desktop, hanoi),
        ]
