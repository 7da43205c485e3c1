import os
import shutil

import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster

from gambol import Moveset, World


# Dask's own shutdown may leave sockets for the collector to close.
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning")
def test_worlds_and_snapshots_spread_over_processes(levels, tmp_path):
    path = shutil.copy(levels / "dungeon.obj", tmp_path)
    world, moveset = World(), Moveset("odyssey")
    spawn, _ = world.find_spawn(world.add_level(path), moveset)
    os.remove(path)
    crowd = world.add_characters(moveset, np.tile(spawn, (20, 1)))
    world.step(10)
    start = world.save()

    def explore(world, snapshot, seed):
        random = np.random.default_rng(seed)
        world.restore(snapshot)
        for _ in range(10):
            world.set_sticks(crowd, random.uniform(-1, 1, (20, 2)), random.random(20) < 0.3)
            world.step(12)
        return os.getpid(), world.hash(), world.save(), world

    with (LocalCluster(n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", scheduler_port=0,
                       dashboard_address=None, local_directory=tmp_path,
                       scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"}) as cluster,
          Client(cluster) as client):
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        assert {link.laddr.ip for each in processes for link in each.net_connections()} == {"127.0.0.1"}
        results = client.gather([client.submit(explore, world, start, seed, workers=[seed])
                                 for seed in range(2)])

    assert len({os.getpid(), *(result[0] for result in results)}) == 3
    assert results[0][1] != results[1][1]
    for seed, (_, remote_hash, snapshot, returned) in enumerate(results):
        assert explore(world, start, seed)[1] == remote_hash == returned.hash()
        assert world.save() == snapshot
