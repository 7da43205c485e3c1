"""Times each feature as a program calls it, at a usual size and at ten times that.

    python features.py [--seconds=0.1] [FEATURE...]

C and JavaScript time the same scenes.
"""

import argparse
import importlib
import time
from collections.abc import Callable


def time_of(operation: Callable[[], object], seconds: float) -> float:
    """The mean of as many runs as fill the seconds, in nanoseconds of processor time."""
    operation()
    start, runs = time.process_time_ns(), 0
    while True:
        more = 1 + runs // 4
        for _ in range(more):
            operation()
        runs += more
        spent = time.process_time_ns() - start
        if spent >= 1e9 * seconds:
            return spent / runs


def time_to_start() -> int:
    """From before the import to the end of a first tick, in a program that already has NumPy."""
    importlib.import_module("numpy")
    start = time.process_time_ns()
    import gambol
    world = gambol.World()
    world.add_character(gambol.Moveset("modern"))
    world.step()
    return time.process_time_ns() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each figure; default: 0.1")
    parser.add_argument("features", nargs="*", help="default: all")
    options = parser.parse_args()

    print(f"feature=start_up ns={time_to_start()}")
    from scenes import FEATURES
    for name, (prepare, usual, of) in FEATURES.items():
        if name in (options.features or FEATURES):
            for size in (usual, 10 * usual) if of else (1,):
                sized = f" size={size} of={of}" if of else ""
                print(f"feature={name}{sized} ns={time_of(prepare(size), options.seconds):.1f}")


if __name__ == "__main__":
    main()
