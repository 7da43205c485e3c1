import { execFileSync } from 'node:child_process';
import { Controls, defineModule, GambolError, Mesh, World } from 'gambol';
import { describe, expect, test } from 'vitest';
import { at, emptyWorld, onFloor, plain, randomFrom, run } from './scenes.js';

const failure = (code: GambolError['code']) => expect.objectContaining({ name: 'GambolError', code });

/** In a process of its own, where nothing is loaded yet. */
function printedBy(script: string, ...options: string[]): string {
  const source = `import * as gambol from 'gambol'; ${script}`;
  return execFileSync(process.execPath, [...options, '--input-type=module', '--eval', source], {
    encoding: 'utf8',
  }).trim();
}

describe('a handle', () => {
  test('is refused once it is stale, or as one of another kind', () => {
    const { world, floor, hero } = onFloor();
    expect(() => world.report(floor as never)).toThrow(failure('stale'));
    world.removeCharacter(hero);
    world.addCharacter({ moveset: plain });
    expect(() => world.report(hero)).toThrow(failure('stale'));
    expect(() => world.report(1 as never)).toThrow('character must be a handle, not 1');
  });

  test('of a disposed world is refused, also after `using`', () => {
    let kept: World;
    {
      using world = new World();
      kept = world;
    }
    expect(() => kept.step()).toThrow('this world has been disposed');
    expect(() => new Controls(kept, plain)).toThrow(GambolError);
    expect(() => kept.dispose()).not.toThrow();
  });
});

describe('a wrong value', () => {
  type Scene = ReturnType<typeof onFloor>;
  const positions = [0, 0, 0, 0, 0, 1, 1, 0, 0];
  test.for<[string, (scene: Scene) => unknown]>([
    [
      'teleport: position.z must be a number, not undefined',
      (s) => s.world.teleport(s.hero, { x: 0, y: 0 } as never),
    ],
    [
      'setInput: input.mvoe is unknown; expected move,',
      (s) => s.world.setInput(s.hero, { mvoe: 1 } as never),
    ],
    [
      'addZone: settings.kind must be one of water, ladder',
      (s) => s.world.addZone({ kind: 'lake' as never }),
    ],
    ['addBody: settings.mesh must be a Mesh, not an object', (s) => s.world.addBody({ mesh: {} as never })],
    [
      'settings.moveset must be a Moveset, not "modern"',
      (s) => s.world.addCharacter({ moveset: 'modern' as never }),
    ],
    [
      'indices[2] must be a whole number',
      (s) => s.world.addBody({ mesh: Mesh.fromTriangles({ positions, indices: [0, 1, 1.5] }) }),
    ],
    [
      'setSticks: sticks must be 2 long, not Float64Array(3)',
      (s) => s.world.setSticks([s.hero], new Float64Array(3)),
    ],
    [
      'into.positions must be a Float32Array or Float64Array of 3',
      (s) => s.world.readMotions([s.hero], { positions: new Float32Array(2) }),
    ],
    ['castRays: to must be 3 long', (s) => s.world.castRays([0, 0, 0], [])],
    ['World: host.findBodies must be a function', () => new World({ host: {} as never })],
  ])('is a TypeError: %s', ([message, call]) => {
    expect(() => call(onFloor())).toThrow(TypeError);
    expect(() => call(onFloor())).toThrow(message);
  });

  test('that the library refuses is a GambolError, and changes nothing', () => {
    const { world, hero } = onFloor();
    const snapshot = world.save();
    world.step();
    const hash = world.hash();
    expect(() => world.teleport(hero, at(NaN, 0, 0))).toThrow(failure('invalid'));
    expect(() => world.addBody({ mesh: Mesh.fromTriangles({ positions, indices: [0, 1, 3] }) })).toThrow(
      failure('invalid'),
    );
    expect(() => world.restore(snapshot.subarray(0, -1))).toThrow(failure('invalid'));
    expect(() => world.restore(snapshot.with(snapshot.length - 9, snapshot.at(-9) ? 0 : 1))).toThrow(
      failure('invalid'),
    );
    expect(() => world.predict(hero, 2 ** 31)).toThrow(failure('no_memory'));
    expect(world.hash()).toBe(hash);
  });

  test('given to any method never stops the module', () => {
    const { world, floor, hero } = onFloor();
    const values = [
      hero,
      hero,
      floor,
      world.addCamera(hero),
      plain,
      undefined,
      null,
      NaN,
      -1,
      3,
      'jump',
      true,
      0n,
      [],
      {},
      [hero],
      at(1, 2, 3),
      { position: at(0, 1e300, 0) },
    ];
    const methods: string[] = [];
    for (let layer = World.prototype; layer !== Object.prototype; layer = Object.getPrototypeOf(layer)) {
      const members = Object.entries(Object.getOwnPropertyDescriptors(layer));
      methods.push(
        ...members
          .filter(([name, { value }]) => value && !/constructor|dispose|^remove/.test(name))
          .map(([name]) => name),
      );
    }
    expect(methods.length).toBeGreaterThan(60);
    const random = randomFrom(5);
    const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
    for (let round = 0; round < 10_000; ++round) {
      try {
        Reflect.apply(world[pick(methods) as 'step'], world, [pick(values), pick(values), pick(values)]);
      } catch (error) {
        if (!(error instanceof GambolError || error instanceof TypeError)) throw error;
      }
    }
    const fresh = onFloor();
    fresh.world.setInput(fresh.hero, { move: { x: 0, y: 1 } });
    run(fresh.world, 10);
    expect(fresh.world.motion(fresh.hero).position.z).toBeCloseTo(1, 4);
  });
});

describe('what a callback throws', () => {
  test('comes out of advance() once its ticks have run, and reaches no call between', () => {
    const { world, hero } = onFloor();
    const seen: number[] = [];
    const hooks = {
      before() {
        throw new Error(`before tick ${world.tick}`);
      },
      after: () => seen.push(world.report(hero).stateTicks),
    };
    expect(() => world.advance(3.5 / 60, hooks)).toThrow('before tick 0');
    expect([seen.length, world.tick]).toEqual([3, 3]);
    expect(world.advance(1 / 60)).toBe(1);
  });

  test("comes out of step() from a module's hook, as it was thrown", () => {
    let faults = [new RangeError('out of fuel')];
    const faulty = defineModule({
      name: 'faulty',
      summary: 'Throws once.',
      before() {
        const [fault] = faults;
        faults = [];
        if (fault) throw fault;
      },
    });
    const { world, hero } = onFloor(plain.withModules(faulty));
    world.setInput(hero, { move: { x: 0, y: 1 } });
    expect(() => world.step()).toThrow(new RangeError('out of fuel'));
    run(world, 9);
    expect(world.motion(hero).position.z).toBeCloseTo(1, 4);
  });

  test('includes the refusal to dispose of a world in its own hook', () => {
    const { world } = onFloor();
    expect(() => world.advance(0.02, { after: () => world.dispose() })).toThrow(failure('busy'));
    expect(world.tick).toBe(1);
  });
});

describe('memory', () => {
  test('can grow in the middle of a call', () => {
    const { world, hero } = onFloor();
    const hugeSnapshot = new Uint8Array(2 ** 28);
    const position = {
      x: 1,
      get y() {
        expect(() => emptyWorld().restore(hugeSnapshot)).toThrow(GambolError);
        return 2;
      },
      z: 3,
    };
    world.teleport(hero, position);
    expect(world.motion(hero).position).toEqual(at(1, 2, 3));
  });

  test('is given back by removing bodies, disposing of worlds and forgetting movesets', () => {
    const grown = printedBy(
      `await gambol.init();
      const heights = new Float32Array(100 * 100);
      const lasting = new gambol.World();
      async function round() {
        const world = new gambol.World({ host: { findBodies: () => [], findTriangles: () => ({ corners: [] }) } });
        const mesh = gambol.Mesh.fromHeights({ heights, columns: 100, spacing: 1 });
        world.addBody({ mesh });
        lasting.removeBody(lasting.addBody({ mesh }));
        for (let speed = 0; speed < 20; ++speed) gambol.Moveset.preset('odyssey').with({ 'motor.mass': speed + 1 }).check();
        world.dispose();
        gc();
        await new Promise((done) => setTimeout(done));
      }
      for (let count = 0; count < 10; ++count) await round();
      const before = process.memoryUsage().external;
      for (let count = 0; count < 40; ++count) await round();
      console.log(process.memoryUsage().external - before);`,
      '--expose-gc',
    );
    // A round builds over 1 MB.
    expect(Number(grown)).toBeLessThan(4e6);
  });
});

describe('loading', () => {
  test('must come first, and can be tried again after it fails', () => {
    const said = printedBy(`
      try { new gambol.World(); } catch (error) { console.log(error.message); }
      await gambol.init('no such file').catch((error) => console.log(error.code));
      await gambol.init(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch((error) => console.log(error.message));
      await Promise.all([gambol.init(), gambol.init()]);
      console.log(new gambol.World().tick);`);
    expect(said.split('\n')).toEqual([
      'gambol is not loaded yet; first await init()',
      'ENOENT',
      'init: that is not gambol.wasm',
      '0',
    ]);
  });
});

test('a misspelt hook is refused', () => {
  expect(() => emptyWorld().advance(0.1, { befor: () => undefined } as never)).toThrow(/befor/);
});
