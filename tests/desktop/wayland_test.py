"""Plays under Weston. Its headless output has no pointer or keys, so it draws on the private X display."""

from pathlib import Path

from desktop import DesktopCase, main


class UnderWeston(DesktopCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.desktop.start_weston()

    def test_play_drag_paste_and_present(self):
        desktop = self.desktop
        self.launch("--disks", 3)
        self.assertIn("libqwayland", Path(f"/proc/{desktop.game.pid}/maps").read_text())
        desktop.keys("1 3")
        desktop.reaches("AAC")

        # A Wayland window is not told where it is, so places are known only when it fills the screen.
        desktop.keys("F11")
        desktop.until(lambda: desktop.window_size() == (1280, 800), "the full screen")
        desktop.drag("A", "B")
        desktop.reaches("ABC")
        desktop.keys("F11")
        desktop.until(lambda: desktop.window_size() != (1280, 800), "the window")

        desktop.start("wl-copy", "--foreground", "ABCA to CCCC")
        # wl-copy takes the keyboard for a moment.
        desktop.keys_until("ctrl+v", lambda: desktop.position() == "ABCA", "the pasted puzzle")

        desktop.keys("ctrl+2 F5")
        desktop.until(lambda: desktop.window_size() == (1280, 800), "Present")
        desktop.keys("shift+Right")
        desktop.find(r"Move 1 of \d+")
        desktop.keys("Escape")
        desktop.until(lambda: desktop.window_size() != (1280, 800), "the end of Present")
        desktop.keys("ctrl+q")
        desktop.until(lambda: desktop.game.poll() == 0, "the game to end")


if __name__ == "__main__":
    main()
