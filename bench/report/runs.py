"""Runs each benchmark, and reads what it prints."""

import json
import os
import platform
import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from figures import SAMPLE_MESHES, Row

PROJECT = Path(__file__).resolve().parents[2]
NO_TOOLCHAIN = 3  # The exit status of bindings/bench.sh.
NS_IN = {"ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}

# The options of `gambol bench`. Jolt's `many` is the same work whichever preset gambol runs, so it runs once.
ON_EACH_LEVEL = {
    "solo": "--preset=plain --mode=solo --peer=jolt",
    "crowd": "--preset=plain --mode=crowd --peer=jolt",
    "plain": "--preset=plain --peer=jolt --tails=1 --camera",
    **{preset: f"--preset={preset}" for preset in ("modern", "odyssey", "galaxy", "sm64", "momentum")},
    "through_jolt": "--preset=plain --through=jolt",
    "through_c": "--preset=plain --through=c",
    "one_thread": "--preset=plain --characters=10000",
    "two_threads": "--preset=plain --characters=10000 --threads=2",
}
ON_ONE_LEVEL = {
    "side_on_course": "--preset=sonic3 --level=loops",
    "momentum_course": "--preset=momentum --level=speedway",
    "sm64_coins": "--preset=sm64 --level=terrain --objects=100000",
    "modern_coins": "--preset=modern --level=terrain --objects=100000",
}


class Unavailable(Exception):
    """This machine lacks something that a part needs."""


@dataclass
class Setup:
    build: Path
    levels: Path
    brief: bool

    def meshes(self) -> list[Path]:
        return [path for name in SAMPLE_MESHES if (path := self.levels / f"{name}.obj").exists()]

    def program(self, name: str = "gambol") -> Path:
        if not (self.build / name).exists():
            raise Unavailable(f"`{name}` was not built")
        return self.build / name

    def if_brief(self, *words: str) -> tuple[str, ...]:
        return words if self.brief else ()


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def rows_of(*command: str | Path) -> Iterator[Row]:
    """Its lines of `key=value`."""
    for line in output_of(*command).splitlines():
        if row := dict(re.findall(r"(\w+)=(\S+)", line)):
            yield row | {"level": Path(row["level"]).stem} if "level" in row else row


def wander(setup: Setup) -> Iterator[Row]:
    command = [str(setup.program()), "bench", *setup.if_brief("--ticks=5")]
    for level in [*setup.meshes(), Path("terrain")]:
        for case, options in ON_EACH_LEVEL.items():
            for row in rows_of(*command, *options.split(), f"--level={level}"):
                yield row | {"case": case, "level": level.stem}
    for case, options in ON_ONE_LEVEL.items():
        for row in rows_of(*command, *options.split()):
            yield row | {"case": case}


def feature_named(name: str) -> Row:
    """From Google Benchmark's [GROUP/]FEATURE[/[OF:]SIZE][/SETTING...]."""
    parts = re.match(r"((?P<group>files|preset|measure|rollback\w*)/)?(?P<feature>[^/]+)"
                     r"(/(?!iterations:|min_time:)((?P<of>[^/]+):)?(?P<size>\d+))?", name)
    return {key: value for key, value in parts.groupdict().items() if value} if parts else {}


def calls(pattern: str, setup: Setup) -> Iterator[Row]:
    program = setup.program("gambol_calls")
    if setup.brief:
        names = output_of(program, f"--benchmark_filter={pattern}", "--benchmark_list_tests").split()
        smallest = {re.sub(r"[:/]\d+", "", name): name for name in reversed(names)}
        pattern = f"^({'|'.join(smallest.values())})$"
    said = output_of(program, f"--benchmark_filter={pattern}", "--benchmark_format=json",
                     f"--benchmark_min_time={0.001 if setup.brief else 0.1}")
    for run in json.loads(said or "{}").get("benchmarks", []):
        if run.get("error_occurred"):
            raise subprocess.CalledProcessError(1, run["name"], stderr=run["error_message"])
        clock = "real_time" if run["name"].endswith(("/real_time", "/manual_time")) else "cpu_time"
        counters = {key: str(run[key]) for key in ("allocations", "ratio") if key in run}
        yield {"group": "", **feature_named(run["name"]), **counters,
               "ns": str(run[clock] * NS_IN[run["time_unit"]])}


def exploring(setup: Setup) -> Iterator[Row]:
    return rows_of(setup.program("gambol_exploring"), *setup.if_brief("modern", "1"))


def playground(setup: Setup) -> Iterator[Row]:
    yield from rows_of(setup.program("gambol_frames"), *setup.if_brief("--brief"))
    if not (level := setup.levels / "zdm2.glb").exists():
        raise Unavailable("`GAMBOL_LEVELS` names no folder with `zdm2.glb`")
    yield from rows_of(setup.program(), "play", f"--level={level}", f"--measure={1 if setup.brief else 60}")


def language(name: str, setup: Setup) -> Iterator[Row]:
    try:
        yield from rows_of(PROJECT / "bindings/bench.sh", name, setup.program(), *setup.if_brief("--brief"),
                           *setup.meshes(), "terrain")
    except subprocess.CalledProcessError as failure:
        if failure.returncode != NO_TOOLCHAIN:
            raise
        raise Unavailable(failure.stderr.strip().rpartition("\n")[2]) from failure


PARTS: dict[str, Callable[[Setup], Iterator[Row]]] = {
    "wander": wander,
    "features": partial(calls, "-^files/"),
    "files": partial(calls, "^files/"),
    "exploring": exploring,
    "playground": playground,
    **{name: partial(language, name) for name in ("c", "python", "javascript")},
}


def machine(setup: Setup) -> str:
    """The processor, and the versions of what was timed, as far as they can be found."""
    def found(path: Path, pattern: str) -> list[str]:
        return re.findall(pattern, path.read_text(), re.MULTILINE) if path.exists() else []

    def first_line(*command: str | Path) -> list[str]:
        try:
            return output_of(*command).splitlines()[:1]
        except OSError:
            return []

    processor = [*found(Path("/proc/cpuinfo"), r"^model name\s*: (.*)"), platform.machine()][0]
    versions = first_line(setup.build / "gambol", "--version")
    for path in sorted(setup.build.glob("CMakeFiles/*/CMakeCXXCompiler.cmake"))[-1:]:
        versions.append(" ".join(found(path, r'^set\(CMAKE_CXX_COMPILER_(?:ID|VERSION) "(.*)"')))
    for root in found(setup.build / "CMakeCache.txt", r"^Jolt_ROOT:\w+=(.*)"):
        header = Path(root, "include/Jolt/Core/Core.h")
        versions.append("Jolt " + ".".join(found(header, r"^#define JPH_VERSION_[A-Z]+ (\d+)")))
    versions += [f"Node {line.lstrip('v')}" for line in first_line("node", "--version")]
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}; {', '.join(versions)}"
