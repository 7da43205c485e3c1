// A character among Rapier's moving and loose bodies. It weighs 70 kg, and pushes with 600 N.
import { Moveset } from 'gambol';
import { expect, test } from 'vitest';
import { at } from '../scenes.js';
import { box, ColliderDesc, distance, forward, Rapier, RigidBodyDesc, Yard } from './yard.js';

test('a rider goes and turns with a kinematic platform', () => {
  const yard = new Yard();
  const settings = RigidBodyDesc.kinematicVelocityBased()
    .setLinvel(30, 2, 0)
    .setAngvel(at(0, Math.PI / 4, 0));
  yard.addBody(settings, at(0, -0.5, 0), box(at(6, 1, 6)));
  yard.physics.timestep = 0;
  yard.physics.step();
  yard.physics.timestep = 1 / 60;
  yard.start(at(0, 0, 2));
  yard.run(120);
  expect(distance(yard.feet, at(62, 4, 0))).toBeLessThan(0.01);
  expect(yard.report.facing).toBeCloseTo(90, 1);
});

test('a rider walks across the planks of a drifting raft, and goes with it', () => {
  const yard = new Yard();
  const planks = [-2, -1, 0, 1, 2].map((z) => box(at(4, 0.2, 1), at(0, 0, z)).setMass(100));
  const settings = RigidBodyDesc.dynamic()
    .enabledTranslations(true, false, true)
    .lockRotations()
    .setLinvel(3, 0, 0);
  const raft = yard.addBody(settings, at(0, -0.1, 0), ...planks);
  yard.start(at(0, 0, -2));
  yard.run(5);
  const start = yard.feet.x - raft.translation().x;
  yard.run(40, forward);
  expect(raft.translation().x).toBeCloseTo(2.25, 3);
  expect(distance(yard.feet, at(2.25 + start, 0, 2))).toBeLessThan(0.001);
  expect(yard.report.ground.face).toBe(4);
  expect(yard.host.collider(yard.world.hostOf(yard.report.ground.body))?.parent()).toBe(raft);
});

test('a thin wall pushes it at 120 m/s', () => {
  const yard = new Yard();
  yard.addFloor();
  yard.addBody(
    RigidBodyDesc.kinematicVelocityBased().setLinvel(0, 0, 120),
    at(0, 2, -20),
    box(at(9, 4, 0.1)),
  );
  yard.start();
  yard.run(20);
  expect(yard.feet.z).toBeCloseTo(20 + 0.05 + 0.3, 2);
});

/** How far a second's push takes a crate, in one collider or in several side by side. */
function pushed(mass: number, pieces = 1): number {
  const yard = new Yard();
  yard.addFloor();
  const slices = Array.from({ length: pieces }, (_, piece) => {
    return box(at(2 / pieces, 1, 2), at((2 * piece + 1) / pieces - 1, 0, 0)).setMass(mass / pieces);
  });
  const crate = yard.addLoose(at(0, 0.5, 1.301), ...slices);
  yard.start();
  yard.run(1, { move: { x: 0, y: 0.02 } });
  yard.run(60, forward);
  return crate.translation().z - 1.301;
}

test('a crate goes as far as its mass and its friction of 0.5 allow', () => {
  const byForce = (600 / 80 - 0.5 * 9.81) / 2;
  expect(Math.abs(pushed(2) - 6)).toBeLessThan(0.3);
  expect(Math.abs(pushed(80) - byForce)).toBeLessThan(0.2);
  expect(Math.abs(pushed(80, 4) - byForce)).toBeLessThan(0.2);
  expect(pushed(200)).toBeLessThan(0.02);
});

test('a sleeping crate wakes when it is pushed', () => {
  const yard = new Yard();
  yard.addFloor();
  const crate = yard.addLoose(at(0, 0.5, 2), box(at(1, 1, 1)).setMass(10));
  yard.start();
  yard.run(240);
  expect(crate.isSleeping()).toBe(true);
  yard.run(60, forward);
  expect(crate.translation().z).toBeGreaterThan(6);
});

test('a heavy ball shoves the character, and a light one does not', () => {
  const [heavy, light] = [3000, 2].map((mass) => {
    const yard = new Yard();
    yard.addFloor();
    const rolling = RigidBodyDesc.dynamic()
      .setLinvel(0, 0, 4)
      .setAngvel(at(5, 0, 0));
    yard.addBody(rolling, at(0, 0.8, -2), ColliderDesc.ball(0.8).setMass(mass));
    yard.start();
    yard.run(40);
    return distance(yard.feet, at(0, 0, 0));
  });
  expect(heavy).toBeGreaterThan(1);
  expect(light).toBeLessThan(0.15);
});

test('a slab of four colliders falls on its head as a slab of one does', () => {
  const [whole, quartered] = [[at(0, 0, 0)], [at(1, 0, 1), at(1, 0, -1), at(-1, 0, 1), at(-1, 0, -1)]].map(
    (places) => {
      const yard = new Yard();
      yard.addFloor();
      const side = 4 / Math.sqrt(places.length);
      const pieces = places.map((place) => box(at(side, 0.4, side), place).setMass(20 / places.length));
      const slab = yard.addLoose(at(0, 3, 0), ...pieces);
      yard.start();
      yard.run(40);
      return slab.translation().y;
    },
  );
  expect(whole).toBeGreaterThan(1.7);
  expect(quartered).toBeCloseTo(whole, 2);
});

test('its weight tips a seesaw', () => {
  const yard = new Yard();
  yard.addFloor();
  yard.add(box(at(4, 0.5, 0.4), at(0, 0.25, 0)));
  yard.addLoose(at(0, 0.55, 0), box(at(1, 0.1, 6)).setMass(60));
  yard.start(at(0, 0.6, 2.5));
  yard.run(120);
  expect(yard.report.grounded).toBe(true);
  expect(Math.abs(yard.feet.y - (0.1 + (0.5 * 0.5) / 2.8))).toBeLessThan(0.04);
});

test('both worlds roll back together, though Rapier makes all its objects anew', () => {
  const yard = new Yard();
  const heights = Float32Array.from({ length: 81 }, (_, sample) => (sample % 7) / 70);
  yard.add(ColliderDesc.heightfield(8, 8, heights, at(60.1, 0.9, 60.1)));
  const shapes = [box(at(1.1, 1.1, 1.1)), ColliderDesc.roundCylinder(0.4, 0.4, 0.1), ColliderDesc.ball(0.55)];
  for (let crate = 0; crate < 12; ++crate)
    yard.addLoose(at(0.1 * (crate % 3), 0.7, 2 * crate + 2), shapes[crate % 3].setMass(10));
  yard.start(at(0, 0.2, 0), { moveset: Moveset.preset('modern') });
  yard.run(40, forward);
  const [bodies, characters] = [yard.physics.takeSnapshot(), yard.world.save()];
  const play = () => ({
    ahead: yard.world.predict(yard.hero, 5),
    pushes: yard.run(100, forward).filter(({ name }) => name === 'pushed').length,
    hash: yard.world.hash(),
  });
  const first = play();
  expect(first.pushes).toBeGreaterThan(10);

  yard.physics.free();
  yard.host.physics = yard.physics = Rapier.World.restoreSnapshot(bodies);
  yard.world.restore(characters);
  expect(play()).toEqual(first);
});

test('a Z-up world in centimetres needs only the two engines to agree', () => {
  const yard = new Yard({}, { up: 'plus_z', forward: 'plus_x', leftHanded: true, unit: 0.01 });
  yard.physics.lengthUnit = 100;
  yard.physics.gravity = at(0, 0, -981);
  yard.add(new ColliderDesc(new Rapier.HalfSpace(at(0, 0, 1))));
  const crate = yard.addLoose(at(130.1, 0, 50), box(at(200, 200, 100)).setMass(80));
  yard.start();
  yard.run(1, { move: { x: 0.02, y: 0 } });
  yard.run(60, { move: { x: 1, y: 0 } });
  expect((crate.translation().x - 130.1) / 100).toBeCloseTo(pushed(80), 1);
  expect(yard.world.cast({ from: at(-500, 0, 100), to: at(-500, 0, -100) })).toMatchObject({
    distance: 100,
    back: false,
  });
});
