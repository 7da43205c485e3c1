"""Plots each preset's running jump, with the button held and with it tapped.

    python jump_arcs.py arcs.png
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import gambol

PRESETS = ["modern", "odyssey", "sm64", "arena", "momentum"]
RUN_UP, LONGEST_FLIGHT, TAP = 1.5, 4, 0.07  # In seconds.


def jump_arc(preset: str, held_seconds: float) -> NDArray[np.float64]:
    """The distance and the height of the feet on each tick, from take-off to landing."""
    world = gambol.World()
    world.add_body(gambol.Mesh.box((400, 1, 400)), position=(0, -0.5, 0))
    hero = world.add_character(gambol.Moveset(preset))
    world.set_input(hero, move=(0, 1))
    world.step(round(RUN_UP * world.rate))

    inputs = gambol.make_inputs(round(LONGEST_FLIGHT * world.rate), move=(0, 1))
    inputs["buttons"][:round(held_seconds * world.rate)] = gambol.JUMP
    path = world.predict(hero, len(inputs), inputs)
    take_off = np.argmin(path["grounded"])
    landing = take_off + np.argmax(path["grounded"][take_off:])
    feet = np.vstack([world.motion(hero).position, path["position"][:landing + 1]])
    return np.column_stack([feet[:, 2] - feet[0, 2], feet[:, 1]])


def plot() -> Figure:
    figure = Figure(figsize=(8, 3.2), layout="constrained")
    axes = figure.subplots()
    for preset in PRESETS:
        [line] = axes.plot(*jump_arc(preset, LONGEST_FLIGHT).T, label=preset)
        axes.plot(*jump_arc(preset, TAP).T, color=line.get_color(), linestyle=":")
    axes.set(title="A running jump, held (solid) and tapped (dotted)", xlabel="Distance (m)",
             ylabel="Height (m)", aspect="equal")
    axes.set_ylim(bottom=0)
    axes.legend(frameon=False)
    return figure


if __name__ == "__main__":
    plot().savefig(sys.argv[1] if len(sys.argv) > 1 else "arcs.png")
