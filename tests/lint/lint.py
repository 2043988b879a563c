"""Runs clang-format, clang-tidy and qmllint. Usage, from the checkout's root: lint.py BUILD_FOLDER [FILE...]"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hanoi" / "clang-tidy"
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
    sources = [file for file in files if file.suffix == ".cpp"]
    with ThreadPoolExecutor(JOBS) as pool:
        verdicts = list(pool.map(lambda source: tidy(source, commands.get(source, commands[FUZZ_STAND_IN])), sources))
    return all(verdicts)


def check_qml(build: Path) -> bool:
    result = run(["cmake", "--build", str(build), "--target", "all_qmllint"])
    passed = result.returncode == 0 and not re.search(r"^(Warning|Error|Info):", result.stdout, re.MULTILINE)
    if not passed:
        print(result.stdout)
    return passed


def main(build: Path, chosen: list[str]) -> int:
    names = chosen or run(["git", "ls-files", "*.cpp", "*.h"]).stdout.splitlines()
    files = [Path(name).resolve() for name in names]
    if strays := [str(file) for file in files if not file.is_file() or file.suffix not in (".cpp", ".h")]:
        sys.exit(f"Not a C++ file: {', '.join(strays)}")
    verdicts = {"clang-format": check_format(files), "clang-tidy": check_tidy(files, build)}
    if not chosen:
        verdicts["qmllint"] = check_qml(build)
    for tool, passed in verdicts.items():
        print(f"{tool}: {'passed' if passed else 'FAILED'}")
    return 0 if all(verdicts.values()) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
