"""Real keyboard layouts and held keys. Keys are pressed by their place, as fingers and remotes do."""

import subprocess
import time
from contextlib import contextmanager

from desktop import DesktopCase, main

# X11's code for each key, named as on a US keyboard.
CODES = {
    sign: first + offset
    for first, row in [(10, "1234567890-="), (24, "qwertyuiop"), (38, "asdfghjkl;"), (52, "zxcvbnm,.")]
    for offset, sign in enumerate(row)
} | {"ctrl": 37, "shift": 50}


def set_layout(layout):
    subprocess.run(["setxkbmap", layout], check=True)
    time.sleep(1.5)  # Keys that are pressed just after any change of layout are sometimes lost.


class Keyboards(DesktopCase):
    def use_layout(self, layout):
        self.desktop.keys("shift")  # The server takes the layout of xdotool's keyboard when that is first used.
        set_layout(layout)
        self.addCleanup(set_layout, "us")

    def strike(self, places):
        for chord in places.split():
            self.desktop.keys("+".join(str(CODES[key]) for key in chord.split("+")))

    def test_russian_letters_work_as_the_menus_name_them(self):
        desktop = self.desktop
        self.use_layout("ru")
        self.launch("--disks", 3)
        self.strike("a c")
        desktop.reaches("AAC")
        self.strike("ctrl+z")
        desktop.reaches("AAA")
        self.strike("h")
        desktop.find(".*Move disk 1 from A to C.*")
        self.strike("m")
        desktop.find("Review")
        self.strike("s")
        desktop.reaches("CCC")

    def test_azerty_digits_need_no_shift_and_its_letters_are_its_own(self):
        desktop = self.desktop
        self.use_layout("fr")
        self.launch("--disks", 3)
        self.strike("1 3 shift+1 shift+2")
        desktop.reaches("ABC")
        self.strike("3 2 q 3")  # Its A is where a US keyboard has Q.
        desktop.reaches("CBB")
        self.strike("ctrl+2")
        desktop.find("Move 0 of 7")
        self.strike("ctrl+1")
        desktop.find("Moves: 4")

    @contextmanager
    def holding(self, key):
        self.desktop.xdotool("keydown", key)
        try:
            yield
        finally:
            self.desktop.xdotool("keyup", key)

    def test_a_held_key_repeats_only_stepping_undo_and_redo(self):
        desktop = self.desktop
        self.launch("--disks", 3)
        desktop.xdotool("keydown", "h", "sleep", 1.5, "keyup", "h")  # Long enough for twenty repeats.
        desktop.find(".*Move disk 1 from A to C.*")
        self.assertEqual(desktop.position(), "AAA")
        desktop.keys("1 3 1 2 3 2")
        desktop.reaches("ABB")
        with self.holding("ctrl+z"):
            desktop.reaches("AAA")
        with self.holding("ctrl+shift+z"):
            desktop.reaches("ABB")
        desktop.keys("ctrl+2")
        with self.holding("shift+Right"):
            desktop.find("Move [3-7] of 7")

    def test_a_remote_blanks_a_presented_lesson_unless_a_prediction_waits(self):
        desktop = self.desktop
        self.use_layout("ru")
        self.launch("--learn", "--disks", 3)
        desktop.keys("F5")
        for button in ("b", "."):
            desktop.until(lambda: desktop.brightness() > 0.7, "the lesson")
            self.strike(button)
            desktop.until(lambda: desktop.brightness() < 0.02, "a black screen")
            self.strike(button)
        self.strike("p")
        desktop.keys("shift+Right")
        self.strike("a b a c")  # B is a wrong answer, and no more.
        desktop.reaches("AAC")
        self.assertGreater(desktop.brightness(), 0.7)

    def test_a_small_screen_at_150_percent_keeps_every_button_in_sight(self):
        desktop = self.desktop

        def all_in_sight():
            buttons = [item.queryComponent() for item in desktop.items() if item.getRoleName() == "push button"]
            boxes = [button.getExtents(desktop.atspi.DESKTOP_COORDS) for button in buttons]
            return len(boxes) > 5 and all(x + wide <= 1280 / 1.5 and y + high <= 800 / 1.5 for x, y, wide, high in boxes)

        self.launch("--disks", 3, QT_SCALE_FACTOR="1.5")
        for keys, name in [("1 3 h", "Moves: 1"), ("ctrl+2", "Move 0 of 7")]:
            desktop.keys(keys)
            desktop.find(name)
            desktop.until(all_in_sight, f"every button to be in sight beside {name!r}")


if __name__ == "__main__":
    main()
