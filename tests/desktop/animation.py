"""Films a newcomer's first game for the README, played with the real pointer. Usage: animation.py PATH_OF_HANOI GIF"""

import os
import subprocess
import sys
import time

from desktop import Desktop

ONE_PALETTE = "split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=none:diff_mode=rectangle"
STEPS = ["AC", "AB", "Nudge", "CB", "AC", "BA", "BC", "AC"]


def glide(desktop: Desktop, start: tuple[int, int], end: tuple[int, int], arch: int) -> None:
    """Moves the pointer as a hand does, along an arch."""
    words = []
    for step in range(1, 21):
        share = step / 20
        x, y = (round(a + (b - a) * share * share * (3 - 2 * share)) for a, b in zip(start, end, strict=True))
        words += ["mousemove", x, round(y - arch * 4 * share * (1 - share)), "sleep", 0.018]
    desktop.xdotool(*words)


def play(desktop: Desktop, places: dict[str, tuple[int, int]]) -> None:
    here = places["B"]
    time.sleep(1.2)
    for step in STEPS:
        first, last = (places[step], None) if step in places else (places[step[0]], places[step[1]])
        glide(desktop, here, first, 0)
        desktop.xdotool("mousedown", 1)
        if last:
            glide(desktop, first, last, 110)
        desktop.xdotool("mouseup", 1)
        here = last or first
        time.sleep(0.3 if last else 1.6)
    time.sleep(2.6)


def main(hanoi: str, gif: str) -> None:
    with Desktop("1024x600") as desktop:
        desktop.launch(hanoi)
        desktop.keys("F11")
        time.sleep(1)
        places = {rod: desktop.centre(f"Rod {rod}") for rod in "ABC"} | {"Nudge": desktop.centre("Nudge")}
        screen = ("-f", "x11grab", "-framerate", 20, "-i", os.environ["DISPLAY"])
        film = desktop.scratch / "film.mkv"
        camera = desktop.start("ffmpeg", "-v", "error", *screen, "-c:v", "ffv1", film, stdin=subprocess.PIPE)
        play(desktop, places)
        camera.communicate("q")
        subprocess.run(["ffmpeg", "-y", "-v", "error", "-i", film, "-vf", ONE_PALETTE, gif], check=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
