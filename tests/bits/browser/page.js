// Runs in the browser. It makes the calls that ../rig/stagehand.cpp has written down, and takes over from a native
// snapshot.
import { GambolError, init, Mesh, Moveset, World } from 'gambol';

/** Gives what makes one call of the script. Where a character is, and all else about it, comes with the snapshot. */
function playerOf(world, moveset) {
  const [bodies, cast] = [[], []];
  const calls = {
    addBody: (index, { shape: [name, ...figures], ...rest }) =>
      (bodies[index] = world.addBody({ mesh: Mesh[name](...figures), ...rest })),
    addObject: (_, settings) => world.addObject({ ...settings, carrier: bodies[settings.carrier] }),
    addZone: (_, settings) => world.addZone(settings),
    addField: (_, settings) => world.addField(settings),
    addCharacter: (index) => (cast[index] = world.addCharacter({ moveset })),
    removeCharacter: (index) => world.removeCharacter(cast[index]),
    addCamera: (index) => world.addCamera(cast[index]),
    setInput: (index, input) => world.setInput(cast[index], input),
    step: () => world.step(),
  };
  return ([call, index, settings]) => calls[call](index, settings);
}

async function fetchScript() {
  const lines = (await (await fetch('/script')).text()).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

async function fetchSnapshot(recording, tick) {
  return new Uint8Array(await (await fetch(`/snapshots/${recording}/${tick}`)).arrayBuffer());
}

function refusalOf(world, snapshot) {
  try {
    world.restore(snapshot);
    return 'accepted';
  } catch (error) {
    if (error instanceof GambolError) return error.message;
    throw error;
  }
}

/** Restores the native snapshot of tick `from`, is offered three bad ones on the way, and plays to the last, `to`. */
export async function playOn({ preset, foreignPreset, from, to }) {
  await init();
  const world = new World();
  const [play, script] = [playerOf(world, Moveset.preset(preset)), await fetchScript()];
  const firstOf = (wanted) => script.findIndex(([call]) => call === wanted);
  script.splice(0, firstOf('setInput')).forEach(play);
  const start = await fetchSnapshot(preset, from);
  world.restore(start);
  script.splice(0, firstOf('step') + 1).forEach(play);

  const before = world.hash();
  const refusals = {
    truncated: refusalOf(world, start.subarray(0, start.length - 100)),
    altered: refusalOf(world, start.with(start.length >> 1, start[start.length >> 1] ^ 1)),
    foreign: refusalOf(world, await fetchSnapshot(foreignPreset, from)),
  };
  const unchanged = world.hash() === before;

  script.forEach(play);
  const end = await fetchSnapshot(preset, to);
  const [hash, difference] = [world.hash(), world.difference(end)];
  world.restore(end);
  const nativeHash = world.hash();
  world.dispose();
  return { refusals, unchanged, difference, hash, nativeHash };
}
