"""Uses the built game on a private display, as a person does."""

import re
import time

from desktop import DesktopCase, main


class OnADesktop(DesktopCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # Qt sends only the kinds of event that are listened for, and a screen reader listens for all.
        cls.desktop.atspi.Registry.registerEventListener(lambda event: None, "object", "window", "focus")

    def test_a_lost_player_takes_a_hint_and_lets_the_solver_finish(self):
        desktop = self.desktop
        self.launch()
        desktop.drag("A", "B")
        desktop.find(".*Disk 1 went from A to B.*")
        desktop.drag("A", "B")
        desktop.find(".*Disk 2 can't go on disk 1.*")
        desktop.press("Hint")
        desktop.find(".*Move disk 1 from B to C.*")
        desktop.press("Solve")
        desktop.find(".*Solved in 8 moves.*")
        self.assertEqual(desktop.position(), "CCC")

    def test_a_list_opened_at_the_start_is_laid_out_without_a_resize(self):
        desktop = self.desktop
        file = desktop.scratch / "short.txt"
        # Its verdict is long enough to wrap.
        moves = ["1 from A to C", "2 from A to B", "1 from C to B", "3 from A to C", "2 from B to C"]
        file.write_text("".join(f"Move disk {move}\n" for move in moves))
        self.launch(file)
        desktop.find(".*Move 5 of the list is illegal.*")
        desktop.until(lambda: desktop.centre("Best possible: 7")[0] < desktop.centre("Mute")[0],
                      "the figures to stand left of the mute button", seconds=10)

    def test_a_game_and_a_lesson_by_keyboard(self):
        desktop = self.desktop
        self.launch("--disks", 2)
        desktop.keys("space Right")
        desktop.keys("space a c KP_2 KP_3")
        desktop.find(".*Solved in 3 moves.*")
        desktop.keys("ctrl+2 F5 Next Next Next")
        desktop.find(".*Move disk 1 from A to B.*")
        desktop.find(r"hanoi\(1, A, B, C\).*")
        desktop.keys("End Escape")
        desktop.find("Move 3 of 3")
        desktop.keys("ctrl+l")
        self.assertRegex(desktop.find("First steps").description, "best possible 7 moves")

    def test_the_flags_choose_rods_and_rules(self):
        desktop = self.desktop
        self.launch("--disks", 2, "--rods", 4, "--rules", "adjacent")
        desktop.keys("1 4")
        desktop.find(".*Disk 1 can't go from A to D.*")
        desktop.find("Best possible: 10")

    def test_the_daily_flag_opens_that_day(self):
        self.launch("--daily", "2026-12-25")
        self.desktop.reaches("AABBA")

    def test_every_view_menu_and_dialog_comes_and_goes_under_a_screen_reader(self):
        desktop = self.desktop
        self.launch("--start", "ABCA", "--goal", "BACC")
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
        self.launch("--disks", 4)
        desktop.keys("1 2 1 3 2 3 Prior")
        desktop.find("Time: 0:0[2-9]")
        desktop.keys("ctrl+2 shift+Right")
        desktop.find("Move 1 of 15")
        desktop.until(lambda: re.search(r'"time": "(?!1...")\d{4}', desktop.stored("autosave-*.json")), "the autosave")
        desktop.until(lambda: re.search(r"lessonPlace=.*/[1-9]\d*\n", desktop.stored("settings.ini")), "the lesson's place")
        desktop.kill(desktop.game)
        self.launch()
        self.assertEqual(desktop.position(), "AACB")
        desktop.find("Time: (?!0:0[01]).*")
        desktop.keys("Next")
        desktop.find("Moves: 3")
        desktop.keys("ctrl+2")
        desktop.find("Move 1 of 15")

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

        self.launch()
        desktop.until(lambda: 0.05 < desktop.brightness() < 0.3, "the dark theme")
        light = GLib.Variant("(ssv)", ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)))
        bus.emit_signal(None, path, settings, "SettingChanged", light)
        desktop.until(lambda: desktop.brightness() > 0.7, "the light theme")

    def test_the_file_dialog_and_its_pop_ups_take_the_theme_that_the_player_chose(self):
        desktop = self.desktop
        desktop.choose_theme("dark")
        self.launch()
        desktop.until(lambda: desktop.brightness() > 0.05, "the board")
        desktop.keys("ctrl+o")
        desktop.focus_on("Open a game")
        time.sleep(1)  # A light dialog would be drawn in this time.
        dialog = desktop.brightness()
        self.assertLess(dialog, 0.25)
        for pop_up, keys in (("the name's menu", "Menu"), ("the list of file types", "Escape Tab space")):
            with self.subTest(pop_up):
                desktop.keys(keys)
                time.sleep(1)
                self.assertLess(desktop.brightness(), dialog + 0.006)

    def test_it_speaks_french_to_a_french_desktop(self):
        self.launch(board="Tige A", LANGUAGE="fr")
        self.desktop.find("Annuler")

    def test_the_file_dialog_saves_and_a_bad_file_is_reported_in_the_window(self):
        desktop, path = self.desktop, self.desktop.home / "mine.hanoi"
        self.launch("--disks", 3)
        desktop.keys("1 3 ctrl+s")
        desktop.focus_on("Save the game")
        clock = desktop.find("Time: .*").name
        time.sleep(1.5)  # A running clock would tick in this time.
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
        self.launch(path)
        desktop.find(r".*mine\.hanoi.+")
        self.assertEqual(desktop.position(), "AAC")


if __name__ == "__main__":
    main()
