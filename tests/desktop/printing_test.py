"""Prints through the real print dialog, which offers a file where there is no printer."""

import subprocess

from desktop import DesktopCase, main


class Printing(DesktopCase):
    def test_a_worksheet_and_its_key_are_printed(self):
        desktop, path = self.desktop, self.desktop.home / "printed.pdf"
        # CUPS would look for the network's printers on the system bus.
        self.launch("--disks", 5, DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={desktop.scratch}/none")
        desktop.keys("ctrl+p")
        desktop.press("Print…")
        desktop.focus_on("Print")
        desktop.keys("alt+f ctrl+a")
        desktop.xdotool("type", path)
        desktop.keys("Return")
        desktop.find("Sent to the printer.")
        sheet, key, _ = subprocess.check_output(["pdftotext", path, "-"], text=True).split("\f")
        self.assertIn("hanoi(5, A, C, B)", sheet)
        self.assertIn("Answer key", key)
        desktop.focus()
        desktop.keys("1 3")
        desktop.reaches("AAAAC")


if __name__ == "__main__":
    main()
