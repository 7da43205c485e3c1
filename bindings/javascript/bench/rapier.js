// Rapier's KinematicCharacterController as a controller of the workload.
import Rapier from '@dimforge/rapier3d-compat';
import * as plain from './plain.js';

await Rapier.init();

/** The gap that Rapier's manual keeps round a character. */
const skin = 0.01;
/** The least room on a step that it will climb onto. */
const stepWidth = 0.05;
/** Characters are in the second group, and meet only the first. */
const characterGroups = 0x0002_0001;

/** @param {import('./wander.js').Workload} workload @returns {import('./wander.js').Controller} */
export function build(workload) {
  const world = new Rapier.World({ x: 0, y: 0, z: 0 });
  const level = Rapier.ColliderDesc.trimesh(workload.positions, plain.weldedIndices(workload));
  world.createCollider(level.setCollisionGroups(0x0001_ffff));
  // The characters come after the one step that fills the broad phase, so no query pays for passing over them.
  world.step();

  const controller = world.createCharacterController(skin);
  controller.setMaxSlopeClimbAngle(plain.slopeLimit);
  controller.setMinSlopeSlideAngle(plain.slopeLimit);
  controller.enableAutostep(plain.stepHeight, stepWidth, false);
  controller.enableSnapToGround(plain.groundSnap);

  const capsule = Rapier.ColliderDesc.capsule(plain.height / 2 - plain.radius, plain.radius);
  const runners = workload.starts.map(() => ({
    collider: world.createCollider(capsule.setCollisionGroups(characterGroups)),
    centre: { x: 0, y: 0, z: 0 },
    lift: 0,
    grounded: false,
  }));

  /** @type {import('./wander.js').Controller['respawn']} */
  function respawn(row, { x, y, z }) {
    Object.assign(runners[row], { centre: { x, y: y + plain.height / 2, z }, lift: 0, grounded: false });
    runners[row].collider.setTranslation(runners[row].centre);
  }
  workload.starts.forEach((start, row) => respawn(row, start));

  const wish = { x: 0, y: 0, z: 0 };
  /** @type {import('./wander.js').Controller['step']} */
  function step({ moves, buttons, positions, grounded }) {
    runners.forEach((runner, row) => {
      runner.lift = plain.nextLift(runner.lift, runner.grounded, buttons[row] === 1);
      wish.x = moves[2 * row] * plain.runSpeed * plain.tickLength;
      wish.y = runner.lift * plain.tickLength;
      wish.z = moves[2 * row + 1] * plain.runSpeed * plain.tickLength;
      controller.computeColliderMovement(runner.collider, wish, undefined, characterGroups);
      const moved = controller.computedMovement();
      positions[3 * row] = runner.centre.x += moved.x;
      positions[3 * row + 1] = (runner.centre.y += moved.y) - plain.height / 2;
      positions[3 * row + 2] = runner.centre.z += moved.z;
      runner.collider.setTranslation(runner.centre);
      runner.grounded = controller.computedGrounded() && runner.lift <= 0;
      grounded[row] = runner.grounded ? 1 : 0;
    });
  }
  return { step, respawn, dispose: () => world.free() };
}
