"""The window's command line, with no display."""

import os
import subprocess
import sys
import tempfile
import unittest

from desktop import main


class WithoutDisplay(unittest.TestCase):
    def setUp(self):
        self.folder = self.enterContext(tempfile.TemporaryDirectory())

    def run_hanoi(self, *arguments):
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        environment.update(LC_ALL="C.UTF-8", LANGUAGE="", QT_QPA_PLATFORMTHEME="gtk3", XDG_RUNTIME_DIR=self.folder)
        return subprocess.run([sys.argv[1], *arguments], env=environment, capture_output=True, text=True, timeout=30)

    def test_bad_arguments_get_one_line_with_the_cause(self):
        for arguments, cause in [
            ("--disks 0", "1 to 64"),
            ("--disks 65", "1 to 64"),
            ("--start AZ", "not a rod"),
            ("--start AAA --goal CC", "same number of disks"),
            ("--colour", "colour"),
            ("--rods 9", "3 to 8"),
            ("--rules AB,BC", "strand"),
            ("--daily 2026-02-30", "2026-02-30"),
            ("--daily --disks 3", "no other"),
            ("--seed 7", "--worksheet"),
            (f"--worksheet {self.folder}/a.pdf --learn", "no window"),
            (f"--worksheet {self.folder}/a.pdf --versions 0", "1 to 100"),
            (f"--worksheet {self.folder}/missing/a.pdf", "missing/a.pdf"),
            ("-style", "style"),
            ("one two", "one file"),
        ]:
            with self.subTest(arguments):
                result = self.run_hanoi(*arguments.split())
                self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (2, "", 1))
                self.assertIn(cause, result.stderr)

    def test_worksheets_are_followed_by_their_keys(self):
        file = f"{self.folder}/class.pdf"
        result = self.run_hanoi("--worksheet", file, "--seed", "4321", "--versions", "3", "--paper", "letter")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        self.assertRegex(subprocess.check_output(["pdfinfo", file], text=True), r"(?s)Pages: +6\n.*letter")
        self.assertIn("4321", subprocess.check_output(["pdftotext", file, "-"], text=True))

    def test_help_and_version(self):
        self.assertIn("--learn", self.run_hanoi("--help").stdout)
        self.assertRegex(self.run_hanoi("--version").stdout, r"^hanoi \d+\.\d+")


if __name__ == "__main__":
    main()
