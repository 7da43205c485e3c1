"""Times the `wander` workload through Python's batches, beside `gambol bench` in the same run.

    python wander.py --tool=build/gambol --level=terrain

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
TALLIED_TICKS = 30
JUMP_BELOW = -(-ROLL_RANGE // 120)
# NumPy has a sine of its own, so a stick may differ from C++'s in its last bit, and a path may part from it.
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
    mixed: Array = numbers * ROLL_STEP + seeds
    for shift, factor in ((16, 0x21F0AAAD), (15, 0x735A2D97)):
        mixed ^= mixed >> shift
        mixed *= factor
    mixed ^= mixed >> 15
    return mixed


def choose_turns(seeds: Array, ticks: int) -> tuple[Array, Array]:
    """The tick and the angle of each turn, by turn and character. Some come after the last tick."""
    turn_ticks, angles = [np.zeros_like(seeds)], list[Array]()
    while turn_ticks[-1].min() < ticks:
        rolled = turn_ticks[-1] + 2 * len(angles)  # A roll for each tick so far, and two for each turn.
        angles.append(roll(seeds, rolled + 1) * (2 * np.pi / ROLL_RANGE))
        turn_ticks.append(turn_ticks[-1] + 15 + (roll(seeds, rolled + 2) * (76 / ROLL_RANGE)).astype("u4"))
    return np.array(turn_ticks[:-1], np.int32), np.array(angles)


def choose_jumps(seeds: Array, ticks: int, turn_ticks: Array) -> tuple[Array, Array]:
    """The tick and the character of each jump: of every roll that is low enough, and was not a turn's."""
    rolls, block = ticks + 2 * len(turn_ticks), 32  # So many at a time stay in the processor's cache.
    numbers = np.arange(1, rolls + block, dtype=np.uint32)[:, None]
    low = np.concatenate([roll(seeds, numbers[at:at + block]) < JUMP_BELOW for at in range(0, rolls, block)])
    rolled, who = np.divmod(np.flatnonzero(low), len(seeds))
    turn_rolls = turn_ticks + 2 * np.arange(len(turn_ticks), dtype=np.int32)[:, None]
    turns = (turn_rolls.take(who, 1) <= rolled.astype(np.int32)).sum(0, np.int32)
    when = rolled - 2 * turns
    counts = (when >= turn_ticks[turns - 1, who]) & (when < ticks)
    return when[counts], who[counts]


def steer(crowd: Array, ticks: int) -> list[tuple[Array, Array, Array]]:
    """For each tick, the characters whose input changes, with their sticks and their buttons."""
    seeds = np.arange(1, len(crowd) + 1, dtype=np.uint32)
    turn_ticks, angles = choose_turns(seeds, ticks)
    jump_ticks, jumpers = choose_jumps(seeds, ticks, turn_ticks)
    changed, jumps = np.zeros((2, ticks + 1, len(crowd)), bool)  # The last row takes what comes too late.
    changed[turn_ticks.clip(max=ticks), seeds - 1] = True
    jumps[jump_ticks, jumpers] = changed[jump_ticks, jumpers] = changed[jump_ticks + 1, jumpers] = True

    changes = np.flatnonzero(changed[:ticks])
    when, who = np.divmod(changes.astype(np.int32), len(crowd))
    turns = (turn_ticks.take(who, 1) <= when).sum(0, np.int32)
    sticks = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, 2)
    handles, moves = crowd.take(who), sticks.take((turns - 1) * len(crowd) + who, 0)
    buttons = jumps.take(changes).astype(np.uint32)
    ends = when.searchsorted(np.arange(ticks + 1, dtype=np.int32)).tolist()
    return [(handles[start:end], moves[start:end], buttons[start:end]) for start, end in zip(ends, ends[1:])]


def metres_along(trail: Array, fell: Array, starts: Array) -> float:
    """`trail` and `fell` are by tick and character. One that fell goes on from its start."""
    count, feet = len(starts), trail.reshape(-1, 3)
    travel = np.subtract(feet[count:], feet[:-count], out=np.empty((len(feet) - count, 3), np.float32))
    fallen = np.flatnonzero(fell[:-1])
    travel[fallen] = feet.take(fallen + count, 0) - starts.take(fallen % count, 0)
    travel *= travel
    level = travel[:, 0] + travel[:, 2]
    return float(np.sqrt(level, out=level).sum())


def play(workload: Workload, moveset: gambol.Moveset, collide: bool) -> dict[str, float]:
    world, starts, lowest = gambol.World(), workload.starts, np.array(workload.respawn_height)
    world.add_body(workload.mesh)
    settings: gambol.CharacterSettings = {"collides_with": gambol.ALL_LAYERS} if collide else {}
    crowd = world.add_characters(moveset, starts, **settings)
    # A few ticks are tallied together. Row 0 is of the tick before them.
    trail = np.tile(starts, (TALLIED_TICKS + 1, 1, 1))
    standing, fell = np.zeros((2, TALLIED_TICKS + 1, len(crowd)), bool)
    rows = list(zip(trail, trail[..., 1], standing, fell))[1:]
    metres = grounded = respawns = 0.0

    began = time.process_time()
    changes = steer(crowd, workload.ticks)
    for first in range(0, workload.ticks, TALLIED_TICKS):
        ticks = changes[first:first + TALLIED_TICKS]
        for (characters, sticks, buttons), (feet, heights, on_ground, below) in zip(ticks, rows):
            world.set_sticks(characters, sticks, buttons)
            world.step()
            world.positions(crowd, out=feet, grounded=on_ground)
            [fallen] = np.less(heights, lowest, below).nonzero()
            if len(fallen):
                world.teleport_all(crowd.take(fallen), starts.take(fallen, 0))
                respawns += len(fallen)
        end = len(ticks) + 1
        metres += metres_along(trail[:end], fell[:end], starts)
        grounded += int(np.count_nonzero(standing[1:end]))
        trail[0], fell[0] = trail[-1], fell[-1]
    seconds, count = time.process_time() - began, len(crowd) * workload.ticks
    return {"ns": seconds * 1e9 / count, "grounded": grounded / count, "metres": metres / len(crowd),
            "respawns": respawns}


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
    print(f"level={Path(options.level).name} mode={options.mode}",
          *(f"{key}={value:.4g}" for key, value in best.items()),
          *(f"cpp_{key}={value:.4g}" for key, value in cpp_best.items()),
          f"ratio={best['ns'] / cpp_best['ns']:.2f} counts={counts:d}")


if __name__ == "__main__":
    main()
