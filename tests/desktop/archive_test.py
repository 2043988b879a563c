"""Runs the archive from ./dev package in a bare root of a newer Debian, which has no Qt, X11 or fonts. Uses sudo."""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from desktop import DesktopCase, main

BUILD = Path(sys.argv[1]).resolve().parents[2]
ROOT = BUILD / "bare-debian"
AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "--preserve-env"]

# Shows the root only /proc, /dev and the test's own folder, then gives up root's rights.
ENTER = """root=$1 shared=$2 user=$3; shift 3
for folder in /proc /dev /tmp/.X11-unix "$shared"; do mkdir -p "$root$folder" && mount --rbind "$folder" "$root$folder"; done
exec chroot --userspec="$user" "$root" "$@"
"""


class InABareDebian(DesktopCase):
    @classmethod
    def setUpClass(cls):
        if not (ROOT / "etc/debian_version").exists() or (ROOT / "debootstrap").exists():
            subprocess.run([*AS_ROOT, "debootstrap", "--variant=minbase", "trixie", ROOT], check=True)
        super().setUpClass()
        (archive,) = BUILD.glob("packages/hanoi-*-linux-*.tar.gz")
        with tarfile.open(archive) as files:
            files.extractall(cls.desktop.scratch / "any folder é")
        (cls.unpacked,) = (cls.desktop.scratch / "any folder é").iterdir()

    def inside(self, program, *arguments):
        place = (ROOT, self.desktop.scratch, f"{os.getuid()}:{os.getgid()}")
        return [*AS_ROOT, "unshare", "--mount", "sh", "-ec", ENTER, "sh", *place, self.unpacked / "bin" / program, *arguments]

    def test_1_the_command_line_and_the_licences(self):
        self.assertEqual(list(ROOT.glob("usr/lib/*/libQt*")), [])
        self.assertEqual(subprocess.check_output(self.inside("hanoi-cli", "distance", "--disks", "5"), text=True), "31\n")
        licences = self.unpacked / "share/doc/hanoi/bundled"
        self.assertIn("LGPL", (licences / "libqt6core6.txt").read_text())
        self.assertTrue((licences / "common-licenses/LGPL-3").exists() and (licences / "fonts-inter.txt").exists())

    def test_1_worksheets_in_its_own_typeface(self):
        file = self.desktop.home / "sheet.pdf"
        subprocess.run(self.inside("hanoi", "--worksheet", file), check=True)
        self.assertIn("Inter", subprocess.check_output(["pdffonts", file], text=True))

    def play(self):
        desktop = self.desktop
        desktop.launch(*self.inside("hanoi", "--disks", 3))
        desktop.keys("1 3 h m")
        desktop.find("Review")
        desktop.keys("ctrl+2")
        desktop.find("Move 0 of 7")
        desktop.keys("ctrl+q")
        desktop.until(lambda: desktop.game.poll() == 0, "the game to end")
        (autosave,) = desktop.home.rglob("autosave-*")
        self.assertEqual(json.loads(autosave.read_text())["games"][-1]["moves"], "1")

    def test_2_under_x11(self):
        self.play()

    def test_3_under_wayland(self):
        self.desktop.start_weston()
        self.play()


if __name__ == "__main__":
    main()
