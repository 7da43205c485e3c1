// Times each feature as a game calls it, at a usual size and at ten times that. C and Python time the same scenes.
//
//     node bindings/javascript/bench/features.js [--seconds=0.1] [FEATURE...]
import { parseArgs } from 'node:util';

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '0.1' } },
});

function processorNanoseconds() {
  const { user, system } = process.cpuUsage();
  return 1000 * (user + system);
}

/** The mean time of as many runs as fill the given seconds. @param {() => unknown} operation */
function timeOf(operation) {
  const start = processorNanoseconds();
  for (let runs = 0; ;) {
    for (let more = 1 + (runs >> 2); more > 0; --more, ++runs) operation();
    const spent = processorNanoseconds() - start;
    if (spent >= 1e9 * Number(options.seconds)) return spent / runs;
  }
}

/**
 * The engine compiles what is hot during the first rounds, and the process's time includes that.
 * @param {() => unknown} operation
 */
function settledTimeOf(operation) {
  const leastGain = 0.95;
  timeOf(operation);
  let last;
  let best = timeOf(operation);
  do [last, best] = [best, Math.min(best, timeOf(operation))];
  while (best < leastGain * last);
  return best;
}

/** From before the import to the end of a first tick. */
async function timeToStart() {
  const start = processorNanoseconds();
  const { init, Moveset, World } = await import('gambol');
  await init();
  const world = new World();
  world.addCharacter({ moveset: Moveset.preset('modern') });
  world.step();
  return processorNanoseconds() - start;
}

console.log(`feature=start_up ns=${await timeToStart()}`);
const { disposeOfWorlds, features } = await import('./scenes.js');
for (const [name, { prepare, size: usual, of }] of Object.entries(features)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const size of usual ? [usual, 10 * usual] : [1]) {
    const ns = settledTimeOf(prepare(size));
    console.log(`feature=${name}${usual ? ` size=${size} of=${of}` : ''} ns=${ns.toFixed(1)}`);
    disposeOfWorlds();
  }
}
