"""Measures what a long history costs the drawing thread, with an autosave after every step."""

import json
import time
from pathlib import Path

from report import report
from window_bench import Desktop, Run


def step_cost(desktop: Desktop, hanoi: Path, turns: int, keys: list[str]) -> float:
    """In milliseconds. Each step waits for the last one's autosave to start."""
    file = desktop.scratch / "long.hanoi"
    history = " ".join(["AB:1 BA:1"] * (turns // 2))
    game = {"puzzle": "AAAAA to CCCCC", "turns": history, "moves": str(turns), "time": str(turns), "help": []}
    file.write_text(json.dumps({"format": "hanoi-game", "version": 1} | game))
    with Run(desktop, hanoi, file, settings="reducedMotion=true") as run:
        run.fill_screen()
        time.sleep(2)
        before = run.busy_seconds()
        for step in keys:
            desktop.keys(step)
            time.sleep(0.45)
        return (run.busy_seconds() - before) * 1000 / len(keys)


def measure(programs: Path) -> list[bool]:
    steps = {"undo": ["ctrl+z"] * 12, "a move": ["1 2", "2 1"] * 6}
    with Desktop("1920x1080", screen_reader=False) as desktop:
        verdicts = []
        for what, keys in steps.items():
            long, short = (step_cost(desktop, programs / "hanoi", turns, keys) for turns in (10**6, 100))
            verdicts.append(report(f"{what} after 10^6 turns, against 100", long, short, "ms", 1.5))
        return verdicts
