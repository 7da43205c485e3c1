"""Each block of figures in docs/performance.md."""

import math
import statistics
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from figures import LEVELS, NOT_RUN, SAMPLE_MESHES, Figures, duration, mean, number, ratio, ratios, table

NODE_PEERS = {"jolt_simd": "Jolt's SIMD build", "jolt": "Jolt's plain build", "rapier": "Rapier's controller"}
LANGUAGES = {"c": "C", "python": "Python", "javascript": "JavaScript"}
ROLLBACKS = {"rollback": "Restore and replay", "rollback_with_saves": "Also saving after each tick"}


class Pair(NamedTuple):
    """Two figures for each level."""
    title: str
    above: list[float]
    below: list[float]

    def ratios(self) -> list[float]:
        return ratios(self.above, self.below)

    def mean(self) -> float:
        return mean(self.ratios())

    def row(self) -> list[str]:
        cells = [NOT_RUN if math.isnan(times)
                 else f"**{number(times, '×')}** {number(above)} / {number(below)}"
                 for times, above, below in zip(self.ratios(), self.above, self.below)]
        return [self.title, *cells, f"**{number(self.mean(), '×')}**"]


def against_jolt(figures: Figures) -> dict[str, Pair]:
    def pair(title: str, key: str, case: str = "plain", own: str = "") -> Pair:
        jolt = figures.by_level(f"jolt_{key}", case=case if case in ("solo", "crowd") else "plain")
        return Pair(title, jolt, figures.by_level(own or key, case=case))

    triangles, level = figures.by_level("triangles", case="plain"), pair("Bytes a triangle", "level_bytes")
    return {
        **{mode: pair(f"`plain` in `{mode}`, ns", "ns", mode) for mode in ("solo", "crowd")},
        **{preset: pair(f"`{preset}` in `many`, ns", "ns", preset)
           for preset in ("plain", "modern", "odyssey", "galaxy", "sm64", "momentum")},
        "adapter": pair("`plain` through the Jolt adapter, ns", "ns", "through_jolt", "hosted_ns"),
        "camera": pair("A camera, against Jolt's character, ns", "ns", own="camera_ns"),
        "p99": pair("99th-percentile tick, ns", "p99_ns"),
        "slowest": pair("Slowest tick, ns", "max_ns"),
        "build": pair("Building the level, ms", "build_ms"),
        "save": pair("Saving and restoring a character, ns", "save_restore_ns"),
        "level": Pair(level.title, ratios(level.above, triangles), ratios(level.below, triangles)),
        "character": pair("Bytes a character", "character_bytes"),
        "snapshot": pair("Bytes a snapshot", "snapshot_bytes"),
    }


def against_cpp(figures: Figures) -> dict[str, Pair]:
    by_level = figures.by_level
    return {
        "c": Pair("Through C / C++", by_level("c_ns", case="through_c"), by_level("ns", case="through_c")),
        "python": Pair("Python's batches / C++",
                       by_level("ns", part="python"), by_level("cpp_ns", part="python")),
    }


def on_threads(figures: Figures) -> Pair:
    one, two = (figures.by_level("wall_ns", case=case) for case in ("one_thread", "two_threads"))
    return Pair("On 1 thread / on 2", one, two)


def in_node(figures: Figures) -> dict[str, Pair]:
    def times(controller: str) -> list[float]:
        return figures.by_level("ns", SAMPLE_MESHES, controller=controller)

    own, hosted = times("gambol"), times("gambol_on_rapier")
    pairs = {peer: Pair(f"{name} / gambol", times(peer), own) for peer, name in NODE_PEERS.items()}
    return pairs | {"hosted": Pair("Rapier's controller / gambol hosted in Rapier", times("rapier"), hosted)}


def pair_table(corner: str, pairs: dict[str, Pair], levels: tuple[str, ...] = LEVELS) -> str:
    taken = [pair for pair in pairs.values() if not all(map(math.isnan, pair.ratios()))]
    return table([corner, *levels, "Mean"], [pair.row() for pair in pairs.values()] if taken else [])


def machine(figures: Figures) -> str:
    kernels = "".join(f" The kernels are {name}." for name in figures.names("instruction_set"))
    lines = [f"- **Not run:** {part}: {reason}." for part, reason in figures.not_run.items()]
    unlike = {f"`{row.get('case') or row.get('controller') or row['part']}` on {row.get('level')}"
              for row in figures.matching(counts="0")}
    if unlike:
        lines.append(f"- **Not comparable**, as the two did not do the same: {', '.join(sorted(unlike))}.")
    return "\n\n".join(filter(None, [figures.machine + kernels, "\n".join(lines)]))


def peer_wins(figures: Figures) -> str:
    lines = []
    for where, pairs in (("Jolt", against_jolt(figures)), ("In Node", in_node(figures))):
        for pair in pairs.values():
            wins = [f"{level} ({number(above)} against {number(below)})"
                    for level, above, below in zip(LEVELS, pair.above, pair.below) if above < below]
            if wins:
                lines.append(f"- {where}: {pair.title[0].lower()}{pair.title[1:]}, on {', '.join(wins)}.")
    return "\n".join(lines) or "In none of the figures that were taken."


def times_of(figures: Figures, **wanted: str) -> dict[str, float]:
    """A feature's time at each size. One with no size has the size ""."""
    times = {size: figures.best("ns", size=size, **wanted) for size in figures.names("size", **wanted)}
    return times or {"": figures.best("ns", **wanted)}


def growth(figures: Figures, **wanted: str) -> float:
    times = list(times_of(figures, **wanted).values())
    return ratio(times[-1], times[0]) if len(times) > 1 else math.nan


def naming(figures: Figures, **wanted: str) -> list[str]:
    """A feature's name, and its sizes."""
    sizes = " → ".join(number(float(size)) for size in figures.names("size", **wanted))
    return [wanted["feature"].replace("_", " ").capitalize(),
            " ".join([sizes, *figures.names("of", **wanted)[:1]]).replace("_", " ")]


def timing(figures: Figures, **wanted: str) -> str:
    return " → ".join(map(duration, times_of(figures, **wanted).values()))


def allocations(figures: Figures, **wanted: str) -> str:
    return number(float(round(max(figures.all("allocations", **wanted), default=0))))


def feature_table(figures: Figures, **wanted: str) -> str:
    counted = bool(figures.all("allocations", **wanted))

    def row(feature: str) -> list[str]:
        own = wanted | {"feature": feature}
        grows = growth(figures, **own)
        return [*naming(figures, **own), timing(figures, **own),
                "" if math.isnan(grows) else number(grows, "×"), *[allocations(figures, **own)] * counted]

    return table(["", "Size", "Time", "Growth", *["Allocations"] * counted],
                 map(row, figures.names("feature", **wanted)))


def presets(figures: Figures) -> str:
    def row(name: str) -> list[str]:
        times = times_of(figures, group="preset", feature=name)
        return [f"`{name}`", *(duration(ns / int(size)) for size, ns in times.items()),
                allocations(figures, group="preset", feature=name),
                timing(figures, group="measure", feature=name)]

    among = [f"Among {number(float(size))}" for size in figures.names("size", group="preset")]
    return table(["Preset", *among, "Allocations", "`measure`"],
                 map(row, figures.names("feature", group="preset")))


def rollback_ratios(figures: Figures, group: str) -> list[float]:
    return [statistics.median(figures.all("ratio", group=group, feature=name))
            for name in figures.names("feature", group=group)]


def rollback(figures: Figures) -> str:
    names = figures.names("feature", group="rollback")
    return table(["", *(f"`{name}`" for name in names)],
                 ([title, *(number(times, "×") for times in rollback_ratios(figures, group))]
                  for group, title in ROLLBACKS.items() if names))


def languages(figures: Figures) -> str:
    """Languages share a row where they have a feature at the same sizes."""
    rows: dict[tuple[str, ...], dict[str, str]] = {}
    for part in LANGUAGES:
        for feature in figures.names("feature", part=part):
            row = rows.setdefault(tuple(naming(figures, part=part, feature=feature)), {})
            row[part] = timing(figures, part=part, feature=feature)
    return table(["", "Size", *LANGUAGES.values()],
                 ([*name, *(row.get(part, NOT_RUN if part in figures.not_run else "") for part in LANGUAGES)]
                  for name, row in rows.items()))


def frames(figures: Figures) -> str:
    columns = {"mean_ms": "Mean", "p99_ms": "99 in 100 are under", "max_ms": "Slowest"}
    return table(["Frames", *columns.values()],
                 ([kind.capitalize(), *(duration(1e6 * figures.best(key, frames=kind)) for key in columns)]
                  for kind in figures.names("frames", part="playground")))


def exploring(figures: Figures) -> str:
    best = partial(figures.best, part="exploring")
    cells = [number(100 * best("covered"), "%"), number(best("seconds"), " s"), number(best("ticks")),
             number(best("megabytes"), " MB")]
    return table(["Stood in", "Time", "Ticks", "Memory"], [] if NOT_RUN in cells else [cells])


SECTIONS: dict[str, Callable[[Figures], str]] = {
    "machine": machine,
    "jolt": lambda figures: pair_table("Jolt / gambol", against_jolt(figures)),
    "peer wins": peer_wins,
    "presets": presets,
    "features": partial(feature_table, part="features", group=""),
    "threads": lambda figures: pair_table("ns", {"threads": on_threads(figures)}),
    "rollback": rollback,
    "files": partial(feature_table, part="files"),
    "interfaces": lambda figures: pair_table("ns", against_cpp(figures)),
    "node": lambda figures: pair_table("In Node, ns", in_node(figures), SAMPLE_MESHES),
    "languages": languages,
    "frames": frames,
    "playground": partial(feature_table, part="playground"),
    "exploring": exploring,
}
