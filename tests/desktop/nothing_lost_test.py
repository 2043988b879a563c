"""GTK's file dialog, signals, a session manager and a home folder that other computers share."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from desktop import DesktopCase, main

FOREIGN_LOCK = "4242\nhanoi\nelsewhere\nabcd\n1234\n"


class NothingLost(DesktopCase):
    def name_file(self, path):
        self.desktop.focus_on("Save the game|Export")
        title = self.desktop.active_title()
        self.desktop.keys("ctrl+a")
        self.desktop.xdotool("type", path)
        # GTK drops a Return while it lists the folder.
        self.desktop.keys_until("Return", lambda: self.desktop.active_title() != title, "the dialog to close")

    def test_saving_asks_about_the_name_that_will_be_written(self):
        for theme in ("gtk3", ""):
            with self.subTest(theme):
                self.desktop.new_home()
                desktop, typed = self.desktop, self.desktop.home / "lesson"
                written = typed.with_suffix(".hanoi")
                written.write_text("precious")
                typed.with_name("lessons.hanoi").touch()  # Or GTK would complete the name as it is typed.
                self.launch(QT_QPA_PLATFORMTHEME=theme)
                desktop.keys("1 3 ctrl+s")
                self.name_file(typed)
                desktop.focus_on("Replace the file")
                desktop.find('"lesson.hanoi" already exists.*')
                desktop.keys("Return")  # The safe answer, which asks for another name.
                self.name_file(written)
                desktop.focus_on("Replace the file")
                self.assertEqual(written.read_text(), "precious")
                desktop.keys("alt+r")
                desktop.find("lesson.hanoi – Hanoi")
                self.assertEqual(json.loads(written.read_text())["moves"], "1")
                self.assertEqual("libgtk-3" in Path(f"/proc/{desktop.game.pid}/maps").read_text(), theme == "gtk3")
                desktop.kill(desktop.game)

    def test_the_next_file_goes_to_the_same_folder(self):
        for theme in ("gtk3", ""):
            with self.subTest(theme):
                self.desktop.new_home()
                desktop, folder = self.desktop, self.desktop.home / "class"
                folder.mkdir()
                self.launch(QT_QPA_PLATFORMTHEME=theme)
                for typed in (folder / "first.hanoi", "second.hanoi"):
                    desktop.keys("ctrl+n 1 3 ctrl+s")
                    self.name_file(typed)
                    desktop.until((folder / typed).exists, f"{typed} in the folder")
                    desktop.focus()
                desktop.kill(desktop.game)

    def test_an_export_asks_too(self):
        desktop, written = self.desktop, self.desktop.home / "moves.csv"
        written.write_text("precious")
        written.with_name("moves2.csv").touch()
        self.launch(QT_QPA_PLATFORMTHEME="gtk3")
        desktop.keys("1 3")
        for name in ("Game", "Export", "Moves as CSV…"):
            desktop.press(name)
        self.name_file(written.with_suffix(""))
        desktop.focus_on("Replace the file")
        self.assertEqual(written.read_text(), "precious")
        desktop.keys("alt+r")
        desktop.until(lambda: "player" in written.read_text(), "the export")

    def test_a_list_that_was_checked_does_not_take_the_place_of_the_game(self):
        desktop, homework = self.desktop, self.desktop.home / "homework.txt"
        homework.write_text("A C\nA C\n")
        self.launch("--disks", 4)
        desktop.keys("1 2 1 3 ctrl+q")
        self.assert_left_in_order(2)
        self.launch("--disks", 3, homework)
        desktop.find(".*Move 2 .*illegal.*")
        desktop.keys("ctrl+q")
        self.assert_left_in_order(2)
        self.launch()
        self.assertEqual(desktop.position(), "AACB")

    def assert_left_in_order(self, moves):
        self.desktop.until(lambda: self.desktop.game.poll() is not None, "the game to end")
        self.assertEqual(list(self.desktop.home.rglob("*.lock")), [])
        (autosave,) = self.desktop.home.rglob("autosave-*")
        self.assertEqual(json.loads(autosave.read_text())["games"][-1]["moves"], str(moves))

    def test_a_signal_saves_and_unlocks_even_behind_a_dialog(self):
        for number, keys in [(signal.SIGTERM, "1 3"), (signal.SIGHUP, "1 3"), (signal.SIGTERM, "1 3 ctrl+s")]:
            with self.subTest(number=number, keys=keys):
                self.desktop.new_home()
                self.launch()
                self.desktop.keys(keys)
                self.desktop.reaches("AAC")
                self.desktop.game.send_signal(number)
                self.assert_left_in_order(1)
                self.assertEqual((self.desktop.game.returncode, self.desktop.warnings()), (0, ""))

    def test_losing_the_display_saves_and_unlocks(self):
        self.launch()
        self.desktop.keys("1 3")
        self.desktop.reaches("AAC")
        self.desktop.xdotool("getactivewindow", "windowkill")
        self.assert_left_in_order(1)
        self.assertEqual(self.desktop.game.returncode, 1)
        self.assertRegex(self.desktop.warnings(), r"^The X11 connection broke.*\n$")
        (self.desktop.home / "stderr").write_text("")

    def test_a_session_manager_logs_out_and_brings_the_window_back(self):
        desktop = self.desktop
        address = desktop.home / "address"
        (desktop.scratch / ".xsmstartup").write_text(f"echo $SESSION_MANAGER >{address}\n")
        manager = desktop.start("xsm", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        found = desktop.until(lambda: address.exists() and address.read_text().strip(), "the session manager")
        self.launch(SESSION_MANAGER=found)
        desktop.keys("1 3")
        desktop.reaches("AAC")
        manager.terminate()  # It logs out.
        self.assert_left_in_order(1)
        manager.wait(15)
        session = (desktop.scratch / ".XSM-Default").read_text().split()
        at = session.index("-session")
        self.assertTrue(os.path.samefile(session[at - 1], sys.argv[1]))
        self.launch(*session[at : at + 2], "-platform", "xcb", "-style=fusion")
        self.assertEqual(desktop.position(), "AAC")

    def test_locks_from_another_computer_neither_lose_the_game_nor_the_record(self):
        desktop = self.desktop
        self.launch("--disks", 2)
        desktop.keys("1 2 1 3 ctrl+q")
        self.assert_left_in_order(2)
        (autosave,) = desktop.home.rglob("autosave-*")
        for name in (autosave.name, "records.json"):
            autosave.with_name(f"{name}.lock").write_text(FOREIGN_LOCK)
        self.launch()
        self.assertEqual(desktop.position(), "CB")
        desktop.keys("2 3")
        desktop.find(".*Solved in 3 moves.*")
        desktop.until(autosave.with_name("records.json").exists, "the record")
        desktop.keys("ctrl+q")
        self.assert_left_in_order(3)


if __name__ == "__main__":
    main()
