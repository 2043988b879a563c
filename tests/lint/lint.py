"""Checks the C++, the QML and the Python. Usage, from the checkout's root: lint.py BUILD_FOLDER [FILE...]"""

import functools
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hanoi"
PASSED = CACHE / "clang-tidy"
JOBS = 2
# The fuzz targets need Clang, so the build has no command for them. They link what this file does.
FUZZ_STAND_IN = ROOT / "app/storage/game_file.cpp"


def run(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def compile_commands(build: Path) -> dict[Path, list[str]]:
    """The compiler and flags for each source, less its output and g++'s precompiled headers, which Clang can't read."""
    unwanted = re.compile(r" -(o|c) (\"[^\"]*\"|\S+)| -include (\"[^\"]*|\S*)cmake_pch\S*| -Winvalid-pch")
    entries = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["file"]).resolve(): shlex.split(unwanted.sub("", entry["command"])) for entry in entries}


def units_by_source(units: Iterable[Path]) -> dict[Path, Path]:
    """The build compiles a folder's sources as one unit. Checking that unit reads Qt's headers once for them all."""
    found = {}
    for unit in sorted(units, reverse=True):
        members = re.findall(r'^#include "(.*)"', unit.read_text(), re.MULTILINE) if unit.parent.name == "Unity" else [unit]
        found |= {Path(member).resolve(): unit for member in members}
    return found


def digest(data: bytes) -> str:
    """The same wherever the checkout is."""
    return hashlib.sha256(data.replace(bytes(ROOT), b"")).hexdigest()


@functools.cache
def file_digest(path: str) -> str:
    return digest(Path(path).read_bytes())


@functools.cache
def tidy_setup() -> str:
    return run(["clang-tidy-19", "--version"]).stdout.splitlines()[0] + file_digest(str(ROOT / ".clang-tidy"))


def fingerprint(source: Path, command: list[str]) -> str | None:
    """Stands for all that decides clang-tidy's verdict: its setup, the flags, the source and every header."""
    rule = run([*command, "-M", "-w", str(source)])
    if rule.returncode != 0:
        return None
    inputs = shlex.split(rule.stdout.replace("\\\n", " "))[1:]
    return digest("\n".join([tidy_setup(), *command, str(source), *map(file_digest, inputs)]).encode())


def tidy(source: Path, command: list[str]) -> bool:
    key = fingerprint(source, command)
    if key and (PASSED / key).exists():
        return True
    result = run(["clang-tidy-19", "--quiet", str(source), "--", *command[1:]])
    passed = result.returncode == 0
    print(f"clang-tidy {source.relative_to(ROOT)}" + ("" if passed else f"\n{result.stdout}"), flush=True)
    if key and passed:
        PASSED.mkdir(parents=True, exist_ok=True)
        (PASSED / key).touch()
    return passed


def check_format(files: list[Path]) -> bool:
    return subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files], check=False).returncode == 0


def check_tidy(files: list[Path], build: Path) -> bool:
    commands = compile_commands(build)
    unit_of = units_by_source(commands)
    units = sorted({unit_of.get(file, file) for file in files if file.suffix == ".cpp"})
    for_fuzzing = commands[unit_of[FUZZ_STAND_IN]]
    with ThreadPoolExecutor(JOBS) as pool:
        verdicts = list(pool.map(lambda unit: tidy(unit, commands.get(unit, for_fuzzing)), units))
    return all(verdicts)


def check_qml(build: Path) -> bool:
    result = run(["cmake", "--build", str(build), "--target", "all_qmllint"])
    passed = result.returncode == 0 and not re.search(r"^(Warning|Error|Info):", result.stdout, re.MULTILINE)
    if not passed:
        print(result.stdout)
    return passed


def find_ruff() -> str:
    """Debian 12 has no ruff, so one that is not on the PATH comes from conda-forge."""
    folder = CACHE / "ruff"
    if found := shutil.which("ruff") or shutil.which(folder / "bin/ruff"):
        return found
    if not shutil.which("micromamba"):
        sys.exit("Checking the Python needs ruff. Put it on the PATH, or install micromamba, which will fetch it.")
    result = run(["micromamba", "create", "-y", "-p", str(folder), "-c", "conda-forge", "ruff"])
    if result.returncode != 0:
        sys.exit(f"{result.stdout}micromamba could not install ruff. Put ruff on the PATH, then try again.")
    return str(folder / "bin/ruff")


def check_python(files: list[Path]) -> bool:
    return subprocess.run([find_ruff(), "check", "--quiet", "--no-cache", *files], check=False).returncode == 0


def check_types(files: list[Path], build: Path) -> bool:
    command = ["mypy", "--strict", "--no-error-summary", "--cache-dir", build / "mypy", *files]
    return subprocess.run(command, check=False).returncode == 0


def main(build: Path, chosen: list[str]) -> int:
    names = chosen or run(["git", "ls-files", "*.cpp", "*.h", "*.py"]).stdout.splitlines()
    files = [Path(name).resolve() for name in names]
    if strays := [str(file) for file in files if not file.is_file() or file.suffix not in (".cpp", ".h", ".py")]:
        sys.exit(f"Not a C++ or Python file: {', '.join(strays)}")
    verdicts = {}
    if python := [file for file in files if file.suffix == ".py"]:
        verdicts["ruff"] = check_python(python)
    if typed := [file for file in python if not file.is_relative_to(ROOT / "tests")]:
        verdicts["mypy"] = check_types(typed, build)
    if cpp := [file for file in files if file.suffix != ".py"]:
        verdicts["clang-format"] = check_format(cpp)
        verdicts["clang-tidy"] = check_tidy(cpp, build)
    if not chosen:
        verdicts["qmllint"] = check_qml(build)
    for tool, passed in verdicts.items():
        print(f"{tool}: {'passed' if passed else 'FAILED'}")
    return 0 if all(verdicts.values()) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
