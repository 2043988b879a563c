"""Starts the built game on a private display and uses it as a person does. Usage: end_to_end.py PATH_OF_HANOI"""

import os
import subprocess
import sys
import time
import unittest

from desktop import Desktop

HANOI = sys.argv.pop(1)


class WithoutDisplay(unittest.TestCase):
    def run_hanoi(self, *arguments):
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        return subprocess.run([HANOI, *arguments], env=environment, capture_output=True, text=True, timeout=30)

    def test_bad_arguments_get_one_line_with_the_cause(self):
        for arguments, cause in [
            ("--disks 0", "1 to 64"),
            ("--disks 65", "1 to 64"),
            ("--start AZ", "not a rod"),
            ("--start AAA --goal CC", "same number of disks"),
            ("--colour", "colour"),
            ("one two", "one file"),
        ]:
            with self.subTest(arguments):
                result = self.run_hanoi(*arguments.split())
                self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (2, "", 1))
                self.assertIn(cause, result.stderr)

    def test_help_and_version(self):
        self.assertIn("--learn", self.run_hanoi("--help").stdout)
        self.assertRegex(self.run_hanoi("--version").stdout, r"^hanoi \d+\.\d+")


class OnADesktop(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop())
        cls.heard = []
        cls.desktop.atspi.Registry.registerEventListener(
            lambda event: cls.heard.append(str(event.any_data)), "object:property-change:accessible-name"
        )
        cls.desktop.atspi.Registry.registerEventListener(
            lambda event: event.detail1 and cls.heard.append(f"focus on {event.source.name}"), "object:state-changed:focused"
        )
        # Qt sends only the kinds of event that are listened for, and a screen reader listens for all.
        cls.desktop.atspi.Registry.registerEventListener(lambda event: None, "object", "window", "focus")

    def setUp(self):
        self.desktop.new_home()

    def tearDown(self):
        self.desktop.kill(self.desktop.game)
        self.assertEqual(self.desktop.warnings(), "")

    def hear(self, words):
        self.desktop.until(lambda: any(words in said for said in self.heard), f"the announcement {words!r}")
        self.heard.clear()

    def test_a_lost_player_takes_a_hint_and_lets_the_solver_finish(self):
        desktop = self.desktop
        desktop.launch(HANOI)
        desktop.drag("A", "B")
        self.hear("Disk 1 went from A to B")
        desktop.drag("A", "B")
        self.hear("Disk 2 can't go on disk 1")
        desktop.press("Hint")
        self.hear("Move disk 1 from B to C")
        desktop.press("Solve")
        self.hear("Solved in 8 moves")
        self.assertEqual(desktop.position(), "CCC")

    def test_a_game_and_a_lesson_by_keyboard(self):
        desktop = self.desktop
        desktop.launch(HANOI, "--disks", 2)
        desktop.keys("space Right")
        self.hear("focus on Rod B")
        desktop.keys("space a c KP_2 KP_3")
        self.hear("Solved in 3 moves")
        desktop.keys("ctrl+2 F5 Next Next Next")
        self.hear("Move disk 1 from A to B")
        desktop.find(r"hanoi\(1, A, B, C\).*")
        desktop.keys("End Escape")
        desktop.find("Move 3 of 3")
        desktop.keys("ctrl+l")
        self.assertEqual(desktop.find("Challenges").getRoleName(), "dialog")

    def test_every_view_menu_and_dialog_comes_and_goes_under_a_screen_reader(self):
        desktop = self.desktop
        desktop.launch(HANOI, "--start", "ABCA", "--goal", "BACC")
        for keys, name in [
            ("m h w", "Review"),
            ("F10 Down Down Right", "More disks"),
            ("Escape Escape F10 Down", "New game"),
            ("Escape ctrl+u", "Start position"),
            ("Escape ctrl+l", "Scattered"),
            ("Escape F1", "Rules"),
            ("Escape shift+m", "Back to the board"),
            ("Escape ctrl+2 n F5", "Counting"),
            ("m Right Right g", "Move number"),
            ("Escape Escape ctrl+1 F10", "Quit"),
        ]:
            desktop.keys(keys)
            desktop.find(name)
        desktop.keys("Escape ctrl+q")
        desktop.until(lambda: desktop.game.poll() is not None, "the game to end")
        self.assertEqual(desktop.game.returncode, 0)

    def test_a_killed_game_resumes_with_history_clock_and_lesson(self):
        desktop = self.desktop
        desktop.launch(HANOI, "--disks", 4)
        desktop.keys("1 2 1 3 2 3 Prior")
        desktop.find("Time: 0:0[2-9]")
        desktop.keys("ctrl+2 shift+Right shift+Right")
        desktop.find("Move 2 of 15")
        time.sleep(2)
        desktop.kill(desktop.game)
        desktop.launch(HANOI)
        self.assertEqual(desktop.position(), "AACB")
        desktop.find("Time: (?!0:0[01]).*")
        desktop.keys("Next")
        desktop.find("Moves: 3")
        desktop.keys("ctrl+2")
        desktop.find("Move 2 of 15")

    def test_the_theme_follows_the_desktop(self):
        from gi.repository import Gio, GLib

        desktop, path, settings = self.desktop, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
        portal = Gio.DBusNodeInfo.new_for_xml(f"""<node><interface name="{settings}"><method name="Read">
            <arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>""")
        dark = GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))])
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        bus.register_object(path, portal.interfaces[0], lambda *call: call[-1].return_value(dark))
        owned = []
        name = Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: owned.append(True))
        self.addCleanup(Gio.bus_unown_name, name)
        desktop.until(lambda: owned, "the stand-in for the settings portal")

        desktop.launch(HANOI)
        desktop.until(lambda: 0.05 < desktop.brightness() < 0.3, "the dark theme")
        light = GLib.Variant("(ssv)", ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)))
        bus.emit_signal(None, path, settings, "SettingChanged", light)
        desktop.until(lambda: desktop.brightness() > 0.7, "the light theme")

    def test_it_speaks_french_to_a_french_desktop(self):
        self.desktop.launch(HANOI, board="Tige A", LANGUAGE="fr")
        self.desktop.find("Annuler")

    def test_the_file_dialog_saves_and_a_bad_file_is_reported_in_the_window(self):
        desktop, path = self.desktop, self.desktop.home / "mine.hanoi"
        desktop.launch(HANOI)
        desktop.keys("1 3 ctrl+s")
        desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "Save the game", "windowactivate", "--sync")
        clock = desktop.find("Time: .*").name
        time.sleep(1.5)
        self.assertEqual(desktop.find("Time: .*").name, clock)
        desktop.keys("ctrl+a")
        desktop.xdotool("type", path)
        desktop.keys("Return")
        desktop.until(path.exists, "the saved game")
        desktop.find("mine.hanoi – Hanoi")
        desktop.focus()
        desktop.find(f"(?!{clock})Time: .*")
        desktop.keys("ctrl+q")
        self.assertEqual(desktop.game.wait(15), 0)

        path.write_bytes(path.read_bytes()[:-20])
        desktop.launch(HANOI, path)
        desktop.find(r".*mine\.hanoi.+")
        self.assertEqual(desktop.position(), "AAC")


if __name__ == "__main__":
    unittest.main()
