"""Runs every benchmark, and fails if one misses its target. Usage: run.py FOLDER_OF_PROGRAMS"""

import subprocess
import sys
from pathlib import Path

import autosave_bench
import cli_bench
import program_bench
import search_bench
import window_bench
from report import report


def core(programs: Path) -> list[bool]:
    rows = [line.split("\t") for line in subprocess.check_output(programs / "hanoi_core_bench", text=True).splitlines()]
    return [report(f"{name.lower()}, 64 disks against 8", float(large), float(small), "ns", 16) for name, large, small in rows]


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    benches = (core, search_bench.measure, cli_bench.measure, window_bench.measure, autosave_bench.measure,
               program_bench.measure)
    verdicts = [verdict for bench in benches for verdict in bench(folder)]
    sys.exit(0 if all(verdicts) else 1)
