"""Times the `wander` workload through Python's batches, beside `gambol bench` in the same run.

    python bench.py --tool=build/gambol --level=terrain

`ns` is the process's CPU time for one character's tick. As in `cpp_ns`, it includes the steering, the tallies
and the respawns. No input depends on the world, so NumPy works all of them out at once, on the clock.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import gambol

Array = NDArray[Any]
ROLL_STEP, ROLL_RANGE = np.uint32(0x9E3779B9), 2 ** 32
TALLIED_TICKS = 20
JUMP_BELOW = -(-ROLL_RANGE // 120)
# The sticks differ from C++'s in their last bits, as NumPy has a sine of its own. So the paths part a little.
SAME_GROUNDED, SAME_METRES = 0.01, 0.02


class Workload(NamedTuple):
    mesh: gambol.Mesh
    starts: Array
    ticks: int
    respawn_height: float


def read_workload(path: Path) -> Workload:
    """From `gambol bench --write-workload`."""
    with path.open("rb") as file:
        [(mark, (starts, positions, indices, ticks), height)] = np.fromfile(file, "S8, 4<u4, <f8", 1)
        if mark != b"gambolw1":
            raise ValueError(f"{path} is not a workload of this version")
        feet, corners, triangles = (np.fromfile(file, kind, count).reshape(-1, 3) for kind, count
                                    in (("<f8", 3 * starts), ("<f4", positions), ("<u4", indices)))
    return Workload(gambol.Mesh.from_triangles(corners, triangles), feet, int(ticks), float(height))


def roll(seeds: Array, numbers: Array) -> Array:
    """Roll number n of each seed, times ROLL_RANGE. The state is a counter, so no roll needs the last."""
    mixed: Array = numbers * ROLL_STEP
    mixed += seeds
    for shift, factor in ((16, 0x21F0AAAD), (15, 0x735A2D97)):
        mixed ^= mixed >> shift
        mixed *= factor
    mixed ^= mixed >> 15
    return mixed


def steer(crowd: Array, ticks: int) -> list[tuple[Array, Array, Array]]:
    """For each tick, the characters whose input changes, with their sticks and their buttons."""
    seeds = np.arange(1, len(crowd) + 1, dtype=np.uint32)
    turns = np.zeros((ticks + 1, len(crowd)), bool)  # The last row takes those that come too late.
    angles: list[Array] = []
    turn_ticks = np.zeros_like(seeds)
    while turn_ticks.min() < ticks:
        turns[turn_ticks.clip(max=ticks), seeds - 1] = True
        rolled = turn_ticks + 2 * len(angles)  # A roll for each tick so far, and two for each turn.
        angles.append(roll(seeds, rolled + 1) * (2 * np.pi / ROLL_RANGE))
        turn_ticks += 15 + (roll(seeds, rolled + 2) * (76 / ROLL_RANGE)).astype(np.uint32)

    turned = np.zeros_like(seeds)
    jumped = np.zeros(len(crowd), bool)
    sticks, changes = np.stack([np.sin(angles), np.cos(angles)], axis=-1), []
    # A few ticks at a time, so that the arrays stay in the processor's cache.
    for chunk in np.array_split(np.arange(ticks, dtype=np.uint32), -(-ticks // 32)):
        turning = turns[chunk[0]:chunk[-1] + 1]
        counts = np.empty(turning.shape, np.uint32)
        for row, count in zip(turning, counts):
            turned = np.add(turned, row, out=count)
        jumps = roll(seeds, 2 * counts + (chunk[:, None] + 1)) < JUMP_BELOW
        changed = np.flatnonzero(turning | (jumps != np.vstack([jumped, jumps[:-1]])))
        jumped, who = jumps[-1], changed % len(crowd)
        handles, moves = crowd[who], sticks[counts.take(changed) - 1, who]
        buttons = jumps.take(changed).astype(np.uint32)
        ends = changed.searchsorted(np.arange(len(chunk) + 1) * len(crowd)).tolist()
        changes += [(handles[start:end], moves[start:end], buttons[start:end])
                    for start, end in zip(ends, ends[1:])]
    return changes


def tally(trail: Array, standing: Array, workload: Workload) -> tuple[float, float, float]:
    """The ticks on the ground, the metres and the respawns. `trail` is by tick, axis and character."""
    below = trail[:, 1] < workload.respawn_height
    travel = trail[1:, ::2] - trail[:-1, ::2]
    ticks, fallen = np.divmod(np.flatnonzero(below[:-1]), trail.shape[2])
    travel[ticks, :, fallen] = trail[ticks + 1, ::2, fallen] - workload.starts[fallen, ::2]
    travel *= travel
    metres = np.sqrt(np.add(travel[:, 0], travel[:, 1], dtype=np.float32)).sum(dtype=np.float32)
    return float(np.count_nonzero(standing)), float(metres), float(np.count_nonzero(below[1:]))


def play(workload: Workload, moveset: gambol.Moveset, collide: bool) -> dict[str, float]:
    world, starts, lowest = gambol.World(), workload.starts, np.array(workload.respawn_height)
    world.add_body(workload.mesh)
    settings: gambol.CharacterSettings = {"collides_with": gambol.ALL_LAYERS} if collide else {}
    crowd = world.add_characters(moveset, starts, **settings)
    motions = world.motions(crowd)
    feet, on_ground = motions["position"].T, motions["grounded"]
    # The feet before and after each of a few ticks, and who is on the ground, to be tallied together.
    trail, standing = np.tile(feet, (TALLIED_TICKS + 1, 1, 1)), np.zeros((TALLIED_TICKS, len(crowd)), bool)
    rows = list(zip(trail[1:], trail[1:, 1], standing))
    totals = np.zeros(3)

    began = time.process_time()
    changes = steer(crowd, workload.ticks)
    for first in range(0, workload.ticks, TALLIED_TICKS):
        ticks = changes[first:first + TALLIED_TICKS]
        for (characters, sticks, buttons), (places, heights, flags) in zip(ticks, rows):
            world.set_sticks(characters, sticks, buttons)
            world.step()
            world.motions(crowd, out=motions)
            places[...], flags[...] = feet, on_ground
            [fallen] = (heights < lowest).nonzero()
            if len(fallen):
                world.teleport_all(crowd.take(fallen), starts.take(fallen, 0))
        totals += tally(trail[:len(ticks) + 1], standing[:len(ticks)], workload)
        trail[0] = trail[-1]
    seconds, count = time.process_time() - began, len(crowd) * workload.ticks
    return {"ns": seconds * 1e9 / count, "grounded": totals[0] / count, "metres": totals[1] / len(crowd),
            "respawns": totals[2]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in (("tool", "gambol"), ("level", "terrain"), ("preset", "plain"), ("characters", 1000),
                          ("ticks", 600), ("rounds", 5)):
        parser.add_argument(f"--{name}", type=type(default), default=default, help=f"default: {default}")
    parser.add_argument("--mode", choices=["many", "crowd"], default="many")
    options = parser.parse_args()
    command = [options.tool, "bench", *(f"--{name}={getattr(options, name)}"
                                        for name in ("level", "preset", "mode", "characters", "ticks"))]

    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output([*command, f"--write-workload={folder}/workload"])
        workload = read_workload(Path(folder, "workload"))
    own, cpp = [], []
    for _ in range(options.rounds):
        pairs = dict(pair.split("=") for pair in subprocess.check_output(command, text=True).split())
        own.append(play(workload, gambol.Moveset(options.preset), options.mode == "crowd"))
        cpp.append({key: float(pairs[key]) for key in own[-1]})

    best, cpp_best = (min(runs, key=lambda figures: figures["ns"]) for runs in (own, cpp))
    counts = (abs(best["grounded"] - cpp_best["grounded"]) <= SAME_GROUNDED
              and abs(best["metres"] / cpp_best["metres"] - 1) <= SAME_METRES)
    print(f"mode={options.mode}", *(f"{key}={value:.4g}" for key, value in best.items()),
          *(f"cpp_{key}={value:.4g}" for key, value in cpp_best.items()),
          f"ratio={best['ns'] / cpp_best['ns']:.2f} counts={counts:d}")


if __name__ == "__main__":
    main()
