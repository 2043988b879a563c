"""Every string of the source is translated, with its placeholders. Usage: translations_test.py LUPDATE OPTIONS..."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

LUPDATE, sys.argv = sys.argv[1:], sys.argv[:1]


def placeholders(text):
    return set(re.findall(r"%L?[\dn]", text.replace("%L", "%")))


class Translations(unittest.TestCase):
    def test_each_catalogue_is_complete(self):
        catalogues = list(Path("resources/translations").glob("*.ts"))
        self.assertGreater(len(catalogues), 1)
        for catalogue in catalogues:
            with self.subTest(catalogue.name), tempfile.TemporaryDirectory() as folder:
                updated = shutil.copy(catalogue, folder)
                plurals_only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
                subprocess.run([*LUPDATE, *plurals_only, "-ts", updated], check=True)
                for message in ElementTree.parse(updated).iter("message"):
                    source, translation = message.findtext("source"), message.find("translation")
                    self.assertIsNone(translation.get("type"), f"{source!r} is not translated; see ./dev translations")
                    for form in translation.findall("numerusform") or [translation]:
                        self.assertEqual(placeholders(form.text), placeholders(source), source)

    def test_no_string_hides_from_lupdate(self):
        """It does not look inside a template literal."""
        known = {
            (context.findtext("name"), source.text)
            for context in ElementTree.parse("resources/translations/hanoi_fr.ts").iter("context")
            for source in context.iter("source")
        }
        for path in Path("qml").rglob("*.qml"):
            for literal in re.findall(r'qsTr\(("(?:[^"\\]|\\.)*")', path.read_text()):
                self.assertTrue((path.stem, json.loads(literal)) in known, f"{path}: {literal}")


if __name__ == "__main__":
    unittest.main()
