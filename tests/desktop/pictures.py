"""Makes the manual's pictures from the real program. Usage: pictures.py PATH_OF_HANOI FOLDER"""

import subprocess
import sys
import time
from pathlib import Path

from desktop import Desktop

# A name, the theme, the game's arguments and the keys to press.
SCENES = [
    ("home", "light", "", "1 3 1 2 3 2 1 3 2 1 2 3 1 3 Return 1 2 1 3 2 3 1 2 3 1 3 2 1 2 Return ctrl+0"),
    ("nudge", "light", "--disks 4", "1 2 n"),
    ("rules", "dark", "--disks 5 --rods 4 --rules adjacent", "1 2 2 3 1 2 3 4 2 3 1 2 4"),
    ("play", "light", "--disks 5", "1 3 1 2 3 2 1 3 2 3 3 1 2 3 1 3 1 2 3 2 3 1 2 1 m h"),
    ("learn", "dark", "--learn --disks 4", "shift+Right " * 6),
    ("over", "light", "--learn --disks 4", "shift+b o"),
    ("counting", "light", "--learn --disks 4", "l " + "Right " * 35),
]


def main(hanoi: str, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with Desktop("1320x800") as desktop:
        for name, theme, arguments, keys in SCENES:
            desktop.new_home()
            desktop.choose_theme(theme)
            desktop.launch(hanoi, *arguments.split())
            desktop.xdotool("mousemove", 0, 799)
            desktop.keys(f"F11 {keys}")
            time.sleep(1.5)
            subprocess.run(["import", "-window", "root", "-strip", folder / f"{name}.png"], check=True)
            desktop.kill(desktop.game)
        sheets = desktop.scratch / "sheets.pdf"
        subprocess.run([hanoi, "--worksheet", sheets, "--seed", "2027", "--paper", "a4"], check=True)
        subprocess.run(["pdftoppm", "-gray", "-r", "80", sheets, desktop.scratch / "page"], check=True)
        pages = sorted(desktop.scratch.glob("page-*"))
        side_by_side = ["-bordercolor", "gray80", "-border", "4", "+append", "-strip"]
        subprocess.run(["convert", *pages, *side_by_side, folder / "worksheet.png"], check=True)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
