"""What gambol is meant to reach, and whether the figures say that it does."""

import math
from functools import partial
from typing import NamedTuple

from figures import Figures, least, mean, most, number, ratio, table
from sections import NODE_PEERS, against_cpp, against_jolt, growth, in_node, on_threads, rollback_ratios


class Target(NamedTuple):
    title: str
    figure: float
    bound: float
    unit: str = "×"
    at_most: bool = False

    def is_met(self) -> bool:
        return self.figure <= self.bound if self.at_most else self.figure >= self.bound

    def row(self) -> list[str]:
        verdict = "" if math.isnan(self.figure) else "Yes" if self.is_met() else "**No**"
        return [self.title, f"{'≤' if self.at_most else '≥'} {self.bound:,g}{self.unit}",
                number(self.figure, self.unit), verdict]


Limit = partial(Target, at_most=True)


def targets_against_peers(figures: Figures) -> list[Target]:
    jolt, node = against_jolt(figures), in_node(figures)
    against_fastest = [least(list(times)) for times in zip(*(node[peer].ratios() for peer in NODE_PEERS))]
    return [
        Target("`plain` against Jolt", jolt["plain"].mean(), 20),
        Target("`plain` against Jolt, on its worst level", least(jolt["plain"].ratios()), 10),
        *(Target(f"`{preset}` against Jolt", jolt[preset].mean(), bound)
          for preset, bound in (("modern", 15), ("odyssey", 8), ("galaxy", 5), ("sm64", 5), ("momentum", 8))),
        Target("A crowd against Jolt's", jolt["crowd"].mean(), 10),
        Target("The 99th-percentile tick against Jolt's", jolt["p99"].mean(), 10),
        Target("A camera against Jolt's character, on its worst level", least(jolt["camera"].ratios()), 4),
        Target("The Jolt adapter against Jolt's character", jolt["adapter"].mean(), 3),
        Target("In Node, against the fastest of Jolt and Rapier", mean(against_fastest), 10),
        Target("Building `terrain` against Jolt", jolt["build"].ratios()[-1], 3),
        Limit("A triangle of `terrain`", jolt["level"].below[-1], 40, " B"),
        Limit("A `plain` character", most(jolt["character"].below), 6000, " B"),
        Limit("Its snapshot", most(jolt["snapshot"].below), 256, " B"),
    ]


def targets_of_its_own(figures: Figures) -> list[Target]:
    best, own = figures.best, against_cpp(figures)

    def among_coins(key: str, preset: str) -> float:
        return ratio(best(f"objects_{key}", case=f"{preset}_coins"), best(key, case=f"{preset}_coins"))

    move = best("ns", part="features", feature="move_an_object", size="100000")
    return [
        Limit("Allocations in steady ticks", most(figures.by_level("allocations", case="plain")), 0, ""),
        Target("Two threads against one", on_threads(figures).mean(), 1.8),
        *(Limit(f"A step among 1,000 {kind} against 10",
                growth(figures, part="features", feature=f"step_100_among_{kind}"), 2)
          for kind in ("fields", "planets")),
        *(Limit(f"`{preset}` among 100,000 coins against none", among_coins("ns", preset), 1.3)
          for preset in ("sm64", "modern")),
        Limit("A character's snapshot there", among_coins("snapshot_bytes", "modern"), 1),
        Limit("Moving one of 100,000 objects against `modern`'s tick",
              ratio(move, best("ns", case="modern_coins")), 0.2),
        Limit("`sonic3` against `momentum`, each on its course",
              ratio(best("ns", case="side_on_course"), best("ns", case="momentum_course")), 1),
        Limit("C against C++", own["c"].mean(), 1.05),
        Limit("Python against C++", own["python"].mean(), 1.2),
        Limit("A rollback against its ticks alone", most(rollback_ratios(figures, "rollback")), 1.3),
        Limit("The same, saving after each tick", most(rollback_ratios(figures, "rollback_with_saves")), 1.3),
        Limit("The playground's mean frame, at its busiest",
              most([best("mean_ms", frames=kind) for kind in figures.names("frames")]), 1, " ms"),
        Limit("`measure` on the slowest preset",
              most([best("ns", group="measure", feature=name) / 1e9
                    for name in figures.names("feature", group="measure")]), 1, " s"),
        Target("What `explore` covers of 1.5 km by 1.5 km", 100 * best("covered", part="exploring"), 95, "%"),
        Limit("The time that it takes", best("seconds", part="exploring"), 60, " s"),
    ]


def targets(figures: Figures) -> str:
    every = targets_against_peers(figures) + targets_of_its_own(figures)
    return (f"{sum(map(Target.is_met, every))} of {len(every)} are met.\n\n"
            + table(["", "Target", "Measured", "Met"], map(Target.row, every)))
