import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from gambol import World


def test_threads_that_share_a_world_take_turns(world, plain):
    crowd = world.add_characters(plain, np.zeros((100, 3)))

    def meddle(_):
        for _ in range(40):
            guest = world.add_character(plain)
            world.set_sticks(crowd, np.tile((0, 1), (100, 1)))
            world.step()
            world.remove_character(guest)
        return pickle.dumps(world)

    with ThreadPoolExecutor(4) as pool:
        ticks = [pickle.loads(data).tick for data in pool.map(meddle, range(4))]
    assert max(ticks) == world.tick == 160
    assert np.allclose(world.motions(crowd)["position"], (0, 0, 16))


def test_one_world_runs_while_another_thread_is_inside_a_call(world, plain):
    """Python switches threads only when one lets go of the GIL, so the test needs no clock."""
    world.add_characters(plain, np.zeros((2000, 3)))
    other, steps, overlapped = World(), [], threading.Event()

    def run():
        while len(steps) < 2000 and not overlapped.is_set():
            steps.append(world.step())

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=run)
    try:
        thread.start()
        while thread.is_alive():
            before = len(steps)
            other.step(3)
            if len(steps) == before < 2000:
                overlapped.set()
    finally:
        thread.join()
        sys.setswitchinterval(usual)
    assert overlapped.is_set()
