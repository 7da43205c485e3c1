"""What the benchmarks printed, and how a figure is written. One that was not taken is not a number."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

Row = dict[str, str]
SAMPLE_MESHES = ("nav_test", "dungeon", "undulating")
LEVELS = (*SAMPLE_MESHES, "terrain")
NOT_RUN = "not run"


@dataclass
class Figures:
    machine: str = ""
    rows: list[Row] = field(default_factory=list)
    not_run: dict[str, str] = field(default_factory=dict)  # Why not, by part.

    def matching(self, **wanted: str) -> list[Row]:
        return [row for row in self.rows if wanted.items() <= row.items()]

    def all(self, key: str, **wanted: str) -> list[float]:
        return [float(row[key]) for row in self.matching(**wanted) if key in row]

    def best(self, key: str, **wanted: str) -> float:
        """The least of all rounds: a busy machine only ever adds time."""
        return min(self.all(key, **wanted), default=math.nan)

    def by_level(self, key: str, levels: Iterable[str] = LEVELS, **wanted: str) -> list[float]:
        return [self.best(key, level=level, **wanted) for level in levels]

    def names(self, key: str, **wanted: str) -> list[str]:
        """The values that a key has, in the order in which they came."""
        return list(dict.fromkeys(row[key] for row in self.matching(**wanted) if key in row))


def ratio(above: float, below: float) -> float:
    return above / below if above > 0 and below > 0 else math.nan


def ratios(above: Iterable[float], below: Iterable[float]) -> list[float]:
    return [ratio(*pair) for pair in zip(above, below)]


def mean(values: list[float]) -> float:
    """The geometric one."""
    return math.pow(math.prod(values), 1 / len(values))


def most(values: list[float]) -> float:
    return math.nan if any(map(math.isnan, values)) else max(values, default=math.nan)


def least(values: list[float]) -> float:
    return -most([-value for value in values])


def number(value: float, unit: str = "") -> str:
    """To at least three figures."""
    if math.isnan(value):
        return NOT_RUN
    exact = value.is_integer() and unit != "×"
    return f"{value:,.{0 if exact or value >= 100 else 1 if value >= 10 else 2}f}{unit}"


def duration(ns: float) -> str:
    for unit, size in ((" s", 1e9), (" ms", 1e6), (" µs", 1e3)):
        if ns >= size:
            return number(ns / size, unit)
    return number(ns, " ns")


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(line) for line in (heads, *rows)]
    text = ["| " + " | ".join(line) + " |" for line in lines]
    return "\n".join([text[0], "|" + "---|" * len(lines[0]), *text[1:]]) if text[1:] else "Not run."
