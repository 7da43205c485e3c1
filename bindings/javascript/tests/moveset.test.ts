import { defineModule, Moveset } from 'gambol';
import type { Actor } from 'gambol';
import { describe, expect, test } from 'vitest';
import { jetpack } from '../examples/jetpack.js';
import { highestOver, onFloor, plain, run } from './scenes.js';

describe('a moveset', () => {
  test('gives a new one for each edit, and stays as it was', () => {
    const higher = plain.with({
      'hop.speed': 10,
      'free_fall.gravity': '2500 cm/s^2',
      'motor.facing': 'view',
    });
    expect([plain.get('hop.speed'), higher.get('free_fall.gravity'), higher.getText('motor.facing')]).toEqual(
      [8, 25, 'view'],
    );
    const { world, hero } = onFloor();
    world.setMoveset(hero, higher);
    world.setInput(hero, { jump: true });
    expect(highestOver(world, hero, 60)).toBeCloseTo(2, 4);
  });

  test('gains and loses modules, and says when they cannot work', () => {
    const names = (moveset: Moveset) => moveset.describe().modules.map(({ name }) => name);
    expect(names(Moveset.empty().withModules('hop'))).toEqual(['motor', 'hop']);
    expect(Moveset.modules().map(({ name }) => name)).toEqual(expect.arrayContaining(names(plain)));
    expect(() => plain.withoutModules('drive').check()).toThrow(/ground/);
    expect(plain.withScale({ rate: 120 }).describe().scale).toEqual({
      rate: 120,
      pinned: false,
      lengthUnit: 1,
    });
  });

  test('describes a property by its declaration', () => {
    const { properties, buttons } = plain.describe();
    expect(properties.find(({ name }) => name === 'drive.speed')).toMatchObject({
      value: 6,
      symbol: 'm/s',
      kind: 'number',
    });
    expect(properties.find(({ name }) => name === 'motor.facing')?.choices).toContain('movement');
    expect(buttons.slice(0, 3)).toEqual(['jump', 'crouch', 'action']);
  });

  test.for(Moveset.presets())('%s reads back the text of each property', (name) => {
    const moveset = Moveset.preset(name);
    const { properties } = moveset.describe();
    const again = moveset.with(
      Object.fromEntries(properties.map(({ name }) => [name, moveset.getText(name)])),
    );
    expect(again.describe().properties).toEqual(properties);
  });

  test('names a misspelt property, and a value out of range', () => {
    expect(() => plain.with({ 'hop.sped': 1 })).toThrow(/sped.*speed/);
    expect(() => plain.with({ 'motor.slope_limit': 123.5 })).toThrow(/motor.slope_limit.*123.5/);
    expect(() => Moveset.preset('modem')).toThrow(/modem.*modern/);
  });
});

describe("a module of the game's own", () => {
  const flier = Moveset.preset('modern').withModules(jetpack).with({ 'jetpack.fuel': '1500 ms' });

  test('has a state, a button, events and properties', () => {
    const { world, hero } = onFloor(flier);
    world.setInput(hero, { buttons: 1 << flier.button('jet') });
    expect(run(world, 1).map(({ name }) => name)).toContain('jetpack_lit');
    expect(world.report(hero)).toMatchObject({ state: 'jetpack', animation: 'fly' });
    // It climbs 0.6 m while it gathers speed, 7.8 m at 6 m/s, and 0.9 m more once the tank is dry.
    expect(highestOver(world, hero, 200)).toBeCloseTo(9.3, 1);
  });

  test('has its memory in snapshots', () => {
    const { world, hero } = onFloor(flier);
    world.setInput(hero, { buttons: 1 << flier.button('jet') });
    run(world, 60);
    const snapshot = world.save();
    const peak = highestOver(world, hero, 60);
    world.restore(snapshot);
    expect(highestOver(world, hero, 60)).toBe(peak);
  });

  test('cannot keep its actor, or a number that is not finite', () => {
    let kept: Actor | undefined;
    const careless = defineModule({
      name: 'careless',
      summary: 'Keeps what it may not.',
      memory: ['sum'],
      after(actor, _, memory) {
        kept = actor;
        memory.sum = NaN;
      },
    });
    const { world } = onFloor(plain.withModules(careless));
    expect(() => world.step()).toThrow('careless: memory.sum must be a finite number, not NaN');
    expect(() => kept?.report()).toThrow(expect.objectContaining({ code: 'stale' }));
  });

  test('is refused if it is malformed', () => {
    expect(() => defineModule({ name: 'a', summary: 'A.', before: 3 as never })).toThrow(
      'must be a function',
    );
    const properties = { lift: { unit: 'parsec' as never } };
    expect(() => defineModule({ name: 'a', summary: 'A.', properties })).toThrow(
      'properties[0].unit must be one of',
    );
  });
});
