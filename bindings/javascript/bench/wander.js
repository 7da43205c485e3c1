// The `wander` workload's loop and its tallies, written once for every controller.

/**
 * @typedef {{ x: number, y: number, z: number }} Vec3
 * @typedef {{ positions: Float32Array, indices: Uint32Array, starts: Vec3[], ticks: number, floor: number }} Workload
 *
 * @typedef {object} Tick What goes into a tick and comes out of it, a row for each character.
 * @property {Float64Array} moves x and z of the stick.
 * @property {Uint32Array} buttons 1 to jump.
 * @property {Uint8Array} renewed 1 where those two differ from the last tick's.
 * @property {Float64Array} positions x, y and z of the feet.
 * @property {Uint8Array} grounded
 *
 * @typedef {object} Controller A level with characters in it.
 * @property {(tick: Tick) => void} step
 * @property {(character: number, feet: Vec3) => void} respawn
 * @property {() => void} dispose
 */

const jumpChance = 1 / 120;

/** The player of one run, and its tallies. */
class Wanderer {
  ticksToTurn = 0;
  metres = 0;
  groundedTicks = 0;
  respawns = 0;

  /** @param {Vec3} start @param {number} run */
  constructor(start, run) {
    this.start = start;
    this.seed = run + 1;
    this.x = start.x;
    this.z = start.z;
  }

  roll() {
    let z = (this.seed = (this.seed + 0x9e3779b9) | 0);
    z = Math.imul(z ^ (z >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
  }

  /** @param {Tick} tick @param {number} row */
  steer({ moves, buttons, renewed }, row) {
    const turns = this.ticksToTurn === 0;
    if (turns) {
      const angle = 2 * Math.PI * this.roll();
      moves[2 * row] = Math.sin(angle);
      moves[2 * row + 1] = Math.cos(angle);
      this.ticksToTurn = 15 + Math.floor(76 * this.roll());
    }
    --this.ticksToTurn;
    const jump = this.roll() < jumpChance ? 1 : 0;
    renewed[row] = turns || jump !== buttons[row] ? 1 : 0;
    buttons[row] = jump;
  }

  /**
   * Tallies the last tick, and brings back a character that has fallen below `floor`.
   * @param {Tick} tick @param {number} row @param {Controller} controller @param {number} floor
   */
  follow({ positions, grounded }, row, controller, floor) {
    const x = positions[3 * row];
    const z = positions[3 * row + 2];
    this.metres += Math.sqrt((x - this.x) * (x - this.x) + (z - this.z) * (z - this.z));
    this.groundedTicks += grounded[row];
    this.x = x;
    this.z = z;
    if (positions[3 * row + 1] >= floor) return;
    controller.respawn(row, this.start);
    this.x = this.start.x;
    this.z = this.start.z;
    ++this.respawns;
  }
}

/** @param {Controller} controller @param {Wanderer[]} wanderers @param {number} ticks @param {number} floor */
function play(controller, wanderers, ticks, floor) {
  const count = wanderers.length;
  const tick = {
    moves: new Float64Array(2 * count),
    buttons: new Uint32Array(count),
    renewed: new Uint8Array(count),
    positions: new Float64Array(3 * count),
    grounded: new Uint8Array(count),
  };
  for (let done = 0; done < ticks; ++done) {
    for (let row = 0; row < count; ++row) wanderers[row].steer(tick, row);
    controller.step(tick);
    for (let row = 0; row < count; ++row) wanderers[row].follow(tick, row, controller, floor);
  }
}

/**
 * Plays every run: all at once, or with `solo` on one character in turn.
 * @param {(workload: Workload) => Controller} build @param {Workload} workload
 * @param {boolean} solo
 */
export function measure(build, workload, solo) {
  const { starts, ticks, floor } = workload;
  const wanderers = starts.map((start, run) => new Wanderer(start, run));
  const controller = build(solo ? { ...workload, starts: starts.slice(0, 1) } : workload);

  const before = process.cpuUsage();
  for (const group of solo ? wanderers.map((wanderer) => [wanderer]) : [wanderers]) {
    if (solo) controller.respawn(0, group[0].start);
    play(controller, group, ticks, floor);
  }
  const { user, system } = process.cpuUsage(before);
  controller.dispose();

  /** @param {'metres' | 'groundedTicks' | 'respawns'} tally */
  const total = (tally) => wanderers.reduce((sum, wanderer) => sum + wanderer[tally], 0);
  return {
    ns: (1000 * (user + system)) / (ticks * starts.length),
    grounded: total('groundedTicks') / (ticks * starts.length),
    metres: total('metres') / starts.length,
    respawns: total('respawns'),
  };
}
