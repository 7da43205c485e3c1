"""Runs every benchmark, and writes docs/performance.md anew with their figures. `make bench` starts it.

The figures are also kept in the build folder, as performance.json.
"""

import argparse
import dataclasses
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from figures import SAMPLE_MESHES, Figures
from runs import PARTS, PROJECT, Setup, Unavailable, machine
from sections import SECTIONS
from targets import targets

BLOCK = re.compile(r"(<!-- figures: ([a-z ]+) -->\n).*?(<!-- end of figures -->)", re.DOTALL)
FAILED = "it failed"


def take(figures: Figures, part: str, setup: Setup) -> None:
    """A part that fails costs the others nothing."""
    began = time.monotonic()
    print(f"{part}...", end=" ", file=sys.stderr, flush=True)
    try:
        figures.rows.extend(row | {"part": part} for row in PARTS[part](setup))
    except Unavailable as lack:
        figures.not_run[part] = str(lack)
    except (subprocess.CalledProcessError, OSError, json.JSONDecodeError) as failure:
        figures.not_run[part] = FAILED
        print(failure, getattr(failure, "stderr", ""), sep="\n", file=sys.stderr)
    print(figures.not_run.get(part, f"{time.monotonic() - began:.0f} s"), file=sys.stderr)


def measure(figures: Figures, setup: Setup, parts: list[str], rounds: int) -> None:
    """Every part runs once a round, so that a slow spell of the machine spoils no single figure."""
    figures.rows = [row for row in figures.rows if row["part"] not in parts]
    figures.not_run = {part: reason for part, reason in figures.not_run.items() if part not in parts}
    length = "too briefly to time anything" if setup.brief else f"with `ROUNDS={rounds}`"
    figures.machine = f"Taken {length}, on {machine(setup)}."
    if len(setup.meshes()) < len(SAMPLE_MESHES):
        figures.not_run["the sample meshes"] = "`GAMBOL_LEVELS` names no folder with all three"
    for number in range(1, rounds + 1):
        print(f"Round {number} of {rounds}", file=sys.stderr)
        for part in parts:
            take(figures, part, setup)


def rewritten(page: str, figures: Figures) -> str:
    sections = SECTIONS | {"targets": targets}
    if sorted(name for _, name, _ in BLOCK.findall(page)) != sorted(sections):
        sys.exit(f"docs/performance.md needs one block of figures for each of: {', '.join(sections)}")
    return BLOCK.sub(lambda block: f"{block[1]}\n{sections[block[2]](figures)}\n\n{block[3]}", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the built programs")
    parser.add_argument("page", type=Path, help="where to write the page")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--brief", action="store_true", help="only shows that the benchmarks work")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--without", nargs="+", default=[], choices=PARTS, help="leaves these parts out")
    choice.add_argument("--again", nargs="*", choices=PARTS, help="runs these, and keeps the other figures")
    options = parser.parse_args()

    source, kept = PROJECT / "docs/performance.md", options.build / "performance.json"
    figures = Figures(not_run={part: "it was left out" for part in options.without})
    parts = [part for part in PARTS if part not in options.without]
    if options.again is not None:
        if not kept.exists():
            parser.error(f"--again needs {kept}, from an earlier run")
        figures, parts = Figures(**json.loads(kept.read_text())), options.again
    rewritten(source.read_text("utf-8"), figures)  # A fault in the page shows now, and not after the wait.
    if parts:
        levels = Path(os.environ.get("GAMBOL_LEVELS", "")).resolve()
        measure(figures, Setup(options.build.resolve(), levels, options.brief), parts, options.rounds)
        kept.write_text(json.dumps(dataclasses.asdict(figures)))
    options.page.write_text(rewritten(source.read_text("utf-8"), figures), "utf-8")
    print(f"{SECTIONS['machine'](figures)}\n\n{targets(figures)}")
    print(f"\nEvery figure is in {options.page}.")
    sys.exit(FAILED in figures.not_run.values())


if __name__ == "__main__":
    main()
