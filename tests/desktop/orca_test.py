"""Plays by ear: what counts is what a real Orca says."""

import os
import re
import subprocess

from desktop import DesktopCase, main


class ByEar(DesktopCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        settings, log = cls.desktop.scratch / "orca", cls.desktop.scratch / "orca.log"
        settings.mkdir()
        log.touch()
        unbuffer = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
        (settings / "orca-customizations.py").write_text(unbuffer)
        silent = os.environ | {"SPEECHD_CMD": "/bin/false", "GSETTINGS_BACKEND": "memory"}
        with open(cls.desktop.home / "stderr", "w") as output:
            command = ("orca", "--user-prefs", settings, "--debug-file", log, "--disable", "braille")
            orca = cls.desktop.start(*command, env=silent, stdout=output, stderr=subprocess.STDOUT)
        cls.log = cls.enterClassContext(open(log, errors="replace"))
        cls.desktop.until(lambda: orca.poll() is not None or b"Screen reader on" in log.read_bytes(), "Orca", 60)
        if orca.poll() is not None:
            raise AssertionError(f"Orca did not start. {cls.desktop.warnings()}")

    def forget(self):
        self.log.read()
        self.written = ""

    def hear(self, keys, pattern):
        """Presses the keys, if any, and waits until what Orca has said since the last keys matches."""
        if keys:
            self.forget()
            self.desktop.keys(keys)
        said = ""

        def listen():
            nonlocal said
            self.written += self.log.read()
            said = " ".join(re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|$)", self.written, re.MULTILINE))
            return re.search(pattern, said)

        try:
            self.desktop.until(listen, repr(pattern))
        except AssertionError as error:
            self.fail(f"After {keys!r}, {error}Orca said: {said!r}")
        return said

    def launch(self, *arguments):
        """Waits for the first message, since Orca drops what comes while it catches up with a new window."""
        self.forget()
        super().launch(*arguments)
        self.hear("", "notification")

    def test_a_whole_game(self):
        self.launch("--disks", 2)
        self.hear("Right", "Rod B.*Empty")
        self.hear("1", "Holding disk 1")
        self.hear("2", "Disk 1 went from A to B")
        for _ in range(2):
            self.hear("1 2", "Disk 2 can't go on disk 1")
        self.hear("h", "Move disk 2 from A to C")
        self.hear("h", "Disk 2 went from A to C")
        self.hear("ctrl+z", "Disk 1 went from A to B")
        self.hear("ctrl+c", "Copied the puzzle")
        self.hear("1 3 2 3", "Solved in 3 moves.*Enter")

    def test_the_solver_does_not_bury_the_win_under_its_moves(self):
        self.launch("--disks", 4)
        said = self.hear("s", "Solved")
        self.assertLess(said.count("went from"), 4, said)

    def tab(self):
        left = self.desktop.until(self.desktop.focused, "the focus")
        self.hear("Tab", r"\w\.")
        return self.desktop.until(lambda: self.desktop.focused() - left, "the focus to move")

    def tab_to(self, name, pattern):
        """Stops by where the focus is. Orca describes a control in parts, so its first words may not name it."""
        for _ in range(30):
            if name in {item.name for item in self.tab()}:
                return self.hear("", pattern)
        self.fail(f"Tab never reached {name}")

    def test_a_lesson_and_its_call_stack(self):
        self.launch("--disks", 2)
        self.hear("ctrl+2", "take 2 disks from A to C")
        self.hear("Right", r"hanoi\(2, A, C, B\)")
        self.hear("Right", r"hanoi\(1, A, B, C\)")
        self.hear("shift+Right", "disk 1 from A to B")
        self.tab_to("Frames", r"hanoi\(1, A, B, C\)")
        self.hear("End", r"hanoi\(2, A, C, B\)")

    def test_the_review_and_the_menus(self):
        self.launch("--disks", 3)
        for keys, move in [("1 3", "A to C"), ("1 2", "A to B"), ("3 2", "C to B")]:
            self.hear(keys, move)
        self.desktop.keys("m")
        self.desktop.find("Review")
        self.tab_to("The game's moves", r"game's moves.*3\. Disk 1, C . B")
        self.hear("Home", r"1\. Disk 1, A . C")
        self.hear("Down", r"2\. Disk 2, A . B")
        self.hear("End", r"3\. Disk 1, C . B")
        self.hear("F10", "Game")
        self.hear("Down", "Home")
        self.hear("Right", "Edit")
        self.hear("Escape F1", "dialog")

    def test_the_home_view_the_journey_and_best_move(self):
        self.launch()
        self.hear("ctrl+0", "Continue")
        self.hear("ctrl+l", "First steps.*Not solved yet")
        self.hear("Right", "Next door")
        self.hear("Return", "Move the whole tower to rod B")
        self.hear("1 2 1 3 2 3 1 2 3 1 3 2 1 2", "Solved in 7 moves.*3 stars of 3.*Next puzzle")
        self.hear("ctrl+0", "Continue")
        self.hear("Down", "Daily puzzle")
        self.hear("Down", "Best move")
        self.hear("Return", "Position 1 of 10.*A: .*B: .*C: ")
        self.hear("h", "Here is how to find it")
        for _ in range(4):
            if "Position 2 of 10" in self.hear("Return", "Enter: |Position 2 of 10"):
                return
        self.fail("The second position was never spoken")


if __name__ == "__main__":
    main()
