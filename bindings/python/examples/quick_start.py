import pickle
import sys

import numpy as np

import gambol

world = gambol.World()
level = world.add_level(sys.argv[1])  # An OBJ, glTF, GLB or level file, or "course".
moveset = gambol.Moveset("modern").changed({"vector_air.side_acceleration": "20 m/s^2"})
spawn, facing = world.find_spawn(level, moveset)

# One character runs and jumps.
hero = world.add_character(moveset, position=spawn, facing=facing)
for tick in range(90):
    world.set_input(hero, move=(0, 1), jump=10 <= tick < 30)
    world.step()
    for event in world.events():
        print(event.tick, event.name)
print(world.report(hero).state, world.motion(hero).position)

# A thousand more run outward, in batches.
crowd = world.add_characters(moveset, np.tile(spawn, (1000, 1)))
angles = np.linspace(0, 2 * np.pi, 1000)
world.set_sticks(crowd, np.column_stack([np.sin(angles), np.cos(angles)]))
world.step(30)
print("on the ground:", world.motions(crowd)["grounded"].sum())

# A pickle goes on with the same bits, in any process.
twin = pickle.loads(pickle.dumps(world))
world.step(30)
twin.step(30)
assert twin.hash() == world.hash()
