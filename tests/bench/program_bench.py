"""A student's program: how soon a run is ready, against Python's own tracer, and a step against one frame."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from report import report

BUGS = Path(__file__).parents[2] / "resources/programs/bugs"
FRAME = 1000 / 60


def seconds_to_trace(program: Path) -> float:
    start = time.perf_counter()
    subprocess.run(["python3", "-m", "trace", "--trace", program], input=b"12\n", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def measure(programs: Path) -> list[bool]:
    with tempfile.TemporaryDirectory() as folder:
        mended = Path(folder, "mended.py")
        mended.write_text((BUGS / "wrong_base_case.py").read_text().replace("n == 1", "n == 0"))
        command = [programs / "hanoi_program_bench", mended, BUGS / "no_base_case.py"]
        output = subprocess.check_output(command, text=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
        (ready, step, moves), (_, deep_step, _) = (map(float, line.split()) for line in output.splitlines())
        assert moves == 2**12 - 1
        baseline = min(seconds_to_trace(mended) for _ in range(7))
    return [
        report("12-disk program ready, against python -m trace", ready, baseline, "s", 1.5),
        report("its slowest step, against a frame", 1000 * step, FRAME, "ms", 1),
        report("a step 1,000 calls deep, against a frame", 1000 * deep_step, FRAME, "ms", 1),
    ]
