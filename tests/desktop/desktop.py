"""A private X display with a real pointer and keys, and a screen reader's view of the game on it."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

Item = Any  # An accessible object of pyatspi's.


class Desktop(ExitStack):
    """There can be one with a screen reader in a process, since pyatspi reads the bus's address on import."""

    def __init__(self, size: str = "1280x800", screen_reader: bool = True) -> None:
        super().__init__()
        self.scratch = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.game: subprocess.Popen[str] | None = None
        self.new_home()
        os.environ.update(HOME=str(self.scratch), XDG_RUNTIME_DIR=str(self.scratch), QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8")
        # Keeps the tests off the developer's speakers and printers.
        os.environ.update(PULSE_SERVER=f"unix:{self.scratch}/none", CUPS_SERVER=f"{self.scratch}/none")
        for name in ("WAYLAND_DISPLAY", "LANGUAGE", "AT_SPI_BUS_ADDRESS", "SESSION_MANAGER", "QT_QPA_PLATFORMTHEME"):
            os.environ.pop(name, None)
        screen = ("-screen", "0", f"{size}x24", "-fbdir", str(self.scratch))
        os.environ["DISPLAY"] = ":" + self._first_line("Xvfb", "-displayfd", "1", "-noreset", *screen)
        bus = ("--session", "--nofork", "--print-address", f"--address=unix:path={self.scratch}/bus")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._first_line("dbus-daemon", *bus)
        self._first_line("openbox", "--startup", "echo ready")
        if screen_reader:
            os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
            import pyatspi

            self.atspi = pyatspi
            len(pyatspi.Registry.getDesktop(0))  # Starts the accessibility bus.

    def new_home(self) -> None:
        self.home = Path(tempfile.mkdtemp(dir=self.scratch))
        (self.home / "stderr").touch()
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

    def start_weston(self) -> None:
        """From now on games run under Wayland, in a compositor that fills the display."""
        options = ("--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0", "--socket=wayland")
        self.start("weston", *options, "--fullscreen", "--width=1280", "--height=800", stderr=subprocess.DEVNULL)
        self.focus_on("Weston")
        # Weston follows only the pointer's steps, so the two pointers are brought together in a corner.
        self.xdotool("mousemove", 1279, 799, "sleep", 0.1, "mousemove", 0, 0)
        os.environ.update(WAYLAND_DISPLAY="wayland", QT_QPA_PLATFORM="wayland")

    def launch(self, *command: object, board: str = "Rod A", **environment: str) -> None:
        with open(self.home / "stderr", "a") as log:
            self.game = self.start(*command, stderr=log, env=os.environ | environment)
        self.find(board)
        self.focus()

    @staticmethod
    def active_title() -> str:
        return subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True, text=True).stdout

    def focus_on(self, title: str) -> None:
        """Waits until a window with this in its title has the keyboard."""
        self.until(lambda: re.search(title, self.active_title()), title)

    def focus(self) -> None:
        if "WAYLAND_DISPLAY" in os.environ:
            self.until(lambda: self.items()[0].getState().contains(self.atspi.STATE_ACTIVE), "the keyboard")
        else:
            self.focus_on("Hanoi|Empty")

    def window_size(self) -> tuple[int, int]:
        return tuple(self.items()[0].queryComponent().getSize())

    def brightness(self) -> float:
        """Of the whole screen, from 0 to 1."""
        greens = (self.scratch / "Xvfb_screen0").read_bytes()[-3::-400]
        return sum(greens) / len(greens) / 255

    def choose_theme(self, theme: str) -> None:
        """For the first launch in a new home."""
        settings = self.home / "config/hanoi/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"theme={theme}\n")

    def stored(self, pattern: str) -> str:
        """The text of the game's files with such a name."""
        with suppress(FileNotFoundError):
            return "".join(file.read_text() for file in self.home.rglob(pattern))
        return ""

    def warnings(self) -> str:
        # Qt gives a screen reader only 0.1 s to look at each key, which a busy machine may miss.
        # It then lets all the waiting keys through, and warns again if an answer for one of them comes.
        missed = r"QSpiApplication::keyEventError .*\n(QSpiApplication::.* with no queued key called\n)*"
        return re.sub(missed, "", (self.home / "stderr").read_text())

    def items(self) -> list[Item]:
        def walk(node: Item) -> Iterator[Item]:
            for child in node:
                if child and child.getState().contains(self.atspi.STATE_VISIBLE):
                    yield child
                    yield from walk(child)

        # With GTK's dialogs, the game is listed twice.
        programs = [program for program in self.atspi.Registry.getDesktop(0) if program and program.name == "hanoi"]
        for program in programs:
            program.clear_cache()
        return [item for program in programs for item in walk(program)]

    def focused(self) -> set[Item]:
        return {item for item in self.items() if item.getState().contains(self.atspi.STATE_FOCUSED)}

    def until(self, condition: Callable[[], Any], what: str, seconds: float = 30) -> Any:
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

    def find(self, pattern: str, seconds: float = 30) -> Item:
        """The first item whose whole name matches."""
        def matching() -> list[Item]:
            return [item for item in self.items() if re.fullmatch(pattern, item.name, re.DOTALL)]

        return self.until(matching, repr(pattern), seconds)[0]

    def position(self) -> str:
        found = self.until(lambda: [item for item in self.items() if re.fullmatch("Rod [A-H]", item.name)], "the rods")
        rods = {int(disk): rod.name[-1] for rod in found for disk in re.findall(r"\d+", rod.description)}
        return "".join(rods[disk] for disk in sorted(rods, reverse=True))

    def reaches(self, position: str) -> None:
        self.until(lambda: self.position() == position, f"the position {position}")

    def centre(self, pattern: str) -> tuple[int, int]:
        box = self.find(pattern).queryComponent().getExtents(self.atspi.DESKTOP_COORDS)
        return box.x + box.width // 2, box.y + box.height // 2

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=60, stdout=subprocess.DEVNULL)

    def keys(self, keys: str) -> None:
        self.xdotool("key", *keys.split())

    def keys_until(self, keys: str, condition: Callable[[], Any], what: str) -> None:
        """Presses the keys again every few seconds, for a window that may not be ready for them."""
        for _ in range(5):
            self.keys(keys)
            with suppress(AssertionError):
                self.until(condition, what, 3)
                return
        self.until(condition, what)

    def press(self, pattern: str) -> None:
        self.xdotool("mousemove", *self.centre(pattern), "click", 1)

    def drag(self, source: str, target: str) -> None:
        start, end = self.centre(f"Rod {source}"), self.centre(f"Rod {target}")
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", end[0], end[1] - 40, "mousemove", *end, "mouseup", 1)


class DesktopCase(unittest.TestCase):
    """Each test has a new home on the class's desktop, and fails on any warning. The first argument is the game."""

    size = "1280x800"
    desktop: Desktop

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(cls.size))

    def setUp(self):
        self.desktop.new_home()

    def tearDown(self):
        if self.desktop.game:
            self.desktop.kill(self.desktop.game)
        self.assertFalse(self.desktop.warnings())

    def launch(self, *arguments, **environment):
        self.desktop.launch(sys.argv[1], *arguments, **environment)


def main() -> None:
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]], warnings="ignore")
