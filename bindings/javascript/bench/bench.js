// The `wander` benchmark in Node: gambol beside the character controllers of Rapier and Jolt.
//
//     npm run bench -- [--gambol=build/gambol] [--mode=many|solo] [--characters=1000] [--rounds=3]
//                      [--warm-up=1] LEVEL...
//
// Jolt's package has a fixed heap, which cannot hold the million triangles of `terrain`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { measure } from './wander.js';

/** @type {Record<string, string>} */
const modules = {
  gambol: './gambol.js',
  gambol_on_rapier: './hosted.js',
  jolt_simd: './jolt.js?simd',
  jolt: './jolt.js',
  rapier: './rapier.js',
};
/** A peer's time counts only if it does the same as gambol, to within these. */
const groundedTolerance = 0.05;
const metresTolerance = 0.1;
/** Short runs are first played untimed, for `--warm-up` seconds of processor time, while the engine compiles what is hot. */
const warmUpTicks = 60;

const { values: options, positionals: levels } = parseArgs({
  allowPositionals: true,
  options: {
    gambol: { type: 'string', default: 'build/gambol' },
    mode: { type: 'string', default: 'many' },
    characters: { type: 'string', default: '1000' },
    rounds: { type: 'string', default: '3' },
    'warm-up': { type: 'string', default: '1' },
    controllers: { type: 'string', default: Object.keys(modules).join() },
    workload: { type: 'string' }, // Plays this file on the first controller, in this process.
  },
});
const controllers = options.controllers.split(',');

/** From `gambol bench --write-workload`. @param {string} path @returns {import('./wander.js').Workload} */
function readWorkload(path) {
  const { buffer } = new Uint8Array(readFileSync(path));
  if (new TextDecoder().decode(buffer.slice(0, 8)) !== 'gambolw1') throw new Error(`${path} is no workload`);
  const [startCount, positionCount, indexCount, ticks] = new Uint32Array(buffer, 8, 4);
  const [floor, ...feet] = new Float64Array(buffer, 24, 1 + 3 * startCount);
  const positions = new Float32Array(buffer, 32 + 8 * feet.length, positionCount);
  const indices = new Uint32Array(buffer, positions.byteOffset + positions.byteLength, indexCount);
  const starts = Array.from({ length: startCount }, (_, run) => {
    return { x: feet[3 * run], y: feet[3 * run + 1], z: feet[3 * run + 2] };
  });
  return { positions, indices, starts, ticks, floor };
}

/** @param {string} path */
async function playHere(path) {
  const { build } = await import(modules[controllers[0]]);
  const workload = readWorkload(path);
  const solo = options.mode === 'solo';
  const start = process.cpuUsage();
  while (process.cpuUsage(start).user < 1e6 * Number(options['warm-up']))
    measure(build, { ...workload, ticks: warmUpTicks }, solo);
  console.log(JSON.stringify(measure(build, workload, solo)));
}

/**
 * Each has a process of its own, so that none is slowed by what the engine has learnt from another.
 * @param {string} controller @param {string} path @returns {ReturnType<typeof measure>}
 */
function playApart(controller, path) {
  const words = [
    `--controllers=${controller}`,
    `--mode=${options.mode}`,
    `--warm-up=${options['warm-up']}`,
    `--workload=${path}`,
  ];
  return JSON.parse(
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...words], { encoding: 'utf8' }),
  );
}

/** Prints each controller's best round, and gives how many times as fast gambol is. @param {string} level @param {string} path */
function compare(level, path) {
  execFileSync(options.gambol, [
    'bench',
    `--level=${level}`,
    `--characters=${options.characters}`,
    `--write-workload=${path}`,
  ]);
  const rounds = Array.from({ length: Number(options.rounds) }, () =>
    controllers.map((name) => playApart(name, path)),
  );
  const best = controllers.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.ns - b.ns)[0]);
  const [own] = best;
  return best.map(({ ns, grounded, metres, respawns }, at) => {
    const counts =
      Math.abs(grounded - own.grounded) <= groundedTolerance &&
      Math.abs(own.metres / metres - 1) <= metresTolerance;
    console.log(
      `level=${basename(level)} mode=${options.mode} controller=${controllers[at]} ns=${ns.toFixed(0)}`,
      `grounded=${grounded.toFixed(3)} metres=${metres.toFixed(1)} respawns=${respawns}`,
      `ratio=${(ns / own.ns).toFixed(2)} counts=${Number(counts)}`,
    );
    return ns / own.ns;
  });
}

if (!['many', 'solo'].includes(options.mode)) throw new Error('--mode must be many or solo');
if (!controllers.every((name) => name in modules))
  throw new Error(`--controllers must be of ${Object.keys(modules)}`);
if (options.workload) {
  await playHere(options.workload);
} else {
  if (levels.length === 0) throw new Error('name a level or more, such as dungeon.obj');
  const folder = mkdtempSync(join(tmpdir(), 'gambol-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const ratios = levels.map((level) => compare(level, join(folder, 'workload')));
  const means = controllers.map(
    (_, at) => ratios.reduce((product, row) => product * row[at], 1) ** (1 / ratios.length),
  );
  console.log('geometric_mean', ...controllers.map((name, at) => `${name}=${means[at].toFixed(2)}`).slice(1));
}
