"""Measures the searches for four rods: their speed against a plain search, later hints, and how far they reach."""

import subprocess
from pathlib import Path

from report import report

FRAME_MS = 1000 / 60
MOST_MIB = 512


def rows(programs: Path, mode: str) -> list[list[str]]:
    output = subprocess.check_output([programs / "hanoi_search_bench", mode], text=True)
    return [line.split("\t") for line in output.splitlines()]


def measure(programs: Path) -> list[bool]:
    met = []
    for disks, ours, plain in rows(programs, "pairs"):
        what = f"plain search, {disks} disks, against ours"
        met.append(report(what, float(plain), float(ours), "ms", 20, at_least=True))

    for rules, first, later in rows(programs, "hints"):
        report(f"first hint, {rules}, against a frame", float(first), FRAME_MS, "ms", None)
        met.append(report(f"slowest later hint, {rules}, against a frame", float(later), FRAME_MS, "ms", 1))

    reach = rows(programs, "reach")
    for disks, solved, pairs, slowest, _ in reach:
        print(f"{disks} disks: {solved} of {pairs} pairs solved within a minute, the slowest in {float(slowest):.0f} ms")
    met.append(report("peak memory of those, against the limit", float(reach[-1][-1]), MOST_MIB, "MiB", 1))
    return met
