import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';

import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';

import { distance, highest, Player } from './browser.js';

const presets = readdirSync(join(import.meta.dirname, '../../../presets')).map((file) => parse(file).name);
let player: Player;

beforeAll(async () => {
  player = await Player.arrive({ permissions: ['clipboard-read', 'clipboard-write'] });
});

describe('the keyboard', () => {
  test.each(presets)('makes %s jump and run', async (preset) => {
    const start = await player.choose(preset);
    expect(start).toMatchObject({ grounded: true, clip: 'idle' });

    const jump = await player.hold('Space', 1.4, 0.1);
    expect(highest(jump) - start.y).toBeGreaterThan(1);
    expect(jump[1].grounded).toBe(false);
    expect(jump[1].clip).toBe(/sonic|momentum/.test(preset) ? 'roll' : 'jump');
    expect(jump[13].grounded).toBe(true);

    const sideOn = preset.startsWith('sonic');
    const end = (await player.hold(sideOn ? 'KeyD' : 'KeyW', 1, 0.1))[9];
    expect(sideOn ? end.x : end.z).toBeGreaterThan(2.5);
    expect(end).toMatchObject({ grounded: true, clip: 'run' });
  });

  test('keeps running while one of two keys for it is held, and stops when the focus goes', async () => {
    await player.choose('plain');
    await player.tab.keyboard.down('KeyW');
    await player.hold('ArrowUp', 0.1);
    expect((await player.after(0.1)).speed).toBeCloseTo(6);
    await player.tab.evaluate(() => dispatchEvent(new Event('blur')));
    expect((await player.after(0.1)).speed).toBe(0);
    await player.tab.keyboard.up('KeyW');
  });
});

describe('the courses', () => {
  test.each(['modern', 'galaxy', 'sonic3', 'arena'])(
    'are drawn for %s, with the figure unless it is the eye',
    async (preset) => {
      await player.choose(preset);
      const { figure, level } = await player.look();
      expect(level).toBeGreaterThan(0.25);
      if (preset === 'arena') expect(figure).toBe(0);
      else expect(figure).toBeGreaterThan(0.003);
    },
  );

  test('give coins, which come back with R', async () => {
    await player.choose('modern');
    await player.hold('KeyW', 2.4, 0.2);
    expect(await player.tab.innerText('#coins')).toMatch(/ 5\/\d+$/);
    await player.hold('KeyR', 0.05);
    expect(await player.tab.innerText('#coins')).toMatch(/ 0\/\d+$/);
  });

  test('have a ferry that carries, and an edge to fall off', async () => {
    const start = await player.choose('modern');
    const aboard = await player.goTo(-4, 2.2, 56);
    expect((await player.after(1, 0.2)).z - aboard.z).toBeCloseTo(3, 1); // 9 m in half of 6 s.
    await player.goTo(0, 0, -30);
    expect(distance(await player.after(3, 0.2), start)).toBeLessThan(0.01);
  });

  test('take a Sonic round the loop and out of its far side', async () => {
    await player.choose('sonic3');
    await player.goTo(30, 0, 0, 90);
    const run = await player.hold('KeyD', 6, 0.15);
    expect(run.some(({ up, grounded }) => grounded && up.y < -0.8)).toBe(true);
    expect(run[run.length - 1].x).toBeGreaterThan(78);
  });

  test('let galaxy run to the underside of a planet', async () => {
    await player.choose('galaxy');
    expect((await player.hold('KeyS', 3, 0.2)).some(({ y, grounded }) => grounded && y < -7.5)).toBe(true);
  });
});

describe('the figure', () => {
  test('swings a leg once in each stride', async () => {
    await player.choose('plain');
    await player.tab.keyboard.down('KeyW');
    await player.wait(0.4, 0.2);
    // 0.6 heights of 1.6 m, and 0.3 s at 6 m/s, make a stride of 2.76 m, which takes 0.46 s.
    const swings = [];
    for (let quarter = 0; quarter <= 4; ++quarter) {
      await player.wait(0.115, 0.115);
      swings.push(
        await player.tab.evaluate(() => page.figure.root.getObjectByName('legL')?.rotation.x ?? NaN),
      );
    }
    await player.tab.keyboard.up('KeyW');
    expect(Math.max(...swings) - Math.min(...swings)).toBeGreaterThan(1.2);
    expect(Math.abs(swings[4] - swings[0])).toBeLessThan(0.25);
  });

  test('fades from one clip to the next', async () => {
    await player.choose('plain');
    const clips = (await player.hold('Space', 0.2, 1 / 60)).map(({ clip, grounded }) => !grounded && clip);
    expect([...new Set(clips.filter(Boolean))]).toEqual(['idle', 'jump']);
  });

  test.each(['modern', 'sm64', 'sonic2'])('lunges as far as its clip goes, in %s', async (preset) => {
    const start = await player.choose(preset);
    const lunge = await player.hold('KeyF', 1, 0.1);
    const scale = await player.tab.evaluate(() => page.game.world.report(page.game.hero).height / 1.61);
    expect(lunge[3].clip).toBe('headbutt');
    expect(distance(lunge[9], start)).toBeCloseTo(3 * scale, 1); // The lamb is 1.61 m high, and springs 3 m.
  });

  test('is stopped in its lunge by a wall', async () => {
    await player.choose('plain');
    await player.goTo(13, 0, 12.5); // The terrace's wall is at z = 14, and the body's radius is 0.3 m.
    await player.tab.keyboard.down('KeyF');
    const end = await player.after(0.6, 0.1);
    await player.tab.keyboard.up('KeyF');
    expect(end.clip).toBe('headbutt');
    expect(end.z).toBeCloseTo(13.7, 2);
    expect(await player.tab.evaluate(() => page.figure.root.getObjectByName('root')?.position.z)).toBeCloseTo(
      0,
    );
  });
});

describe('the tuning panel', () => {
  const row = (name: string) =>
    player.tab.locator('.property', { has: player.tab.locator(`[id="${name}"]`) });
  const jumpHeight = async () => {
    await player.tab.focus('#scene');
    return highest(await player.hold('Space', 1.6));
  };
  async function type(name: string, value: string) {
    await player.tab.fill('#search', name);
    await player.tab.fill(`[id="${name}"]`, value);
    await player.tab.keyboard.press('Enter');
  }

  beforeAll(() => player.tab.click('#tune'));

  test('changes the jump, explains a bad value, and resets', async () => {
    await player.choose('modern');
    const usual = await jumpHeight();
    await type('jump.height', '450 cm');
    expect(await row('jump.height').innerText()).toMatch(/From \S+ to \S+ m\./);
    await type('jump.height', '<b>high</b>');
    expect(await row('jump.height').getByRole('alert').innerText()).toMatch(/^jump\.height.*<b>high<\/b>/);
    expect(await jumpHeight()).toBeCloseTo(4.5, 1);

    await row('jump.height').getByRole('slider').fill('1');
    expect(await jumpHeight()).toBeCloseTo(1, 1);
    await player.tab.click('#reset');
    expect(await jumpHeight()).toBeCloseTo(usual, 1);
  });

  test('lets a slider reach the end of a range, and no further', async () => {
    await player.choose('modern');
    await player.tab.fill('#search', 'cannon.widest_yaw');
    await row('cannon.widest_yaw').getByRole('slider').press('End');
    expect(await player.tab.innerText('#changes')).toContain('widest_yaw = "32768 steps"');
    await player.tab.click('#reset');
  });

  test('leaves typed letters to the field', async () => {
    await player.choose('plain');
    await player.tab.fill('#search', '');
    expect((await player.hold('KeyW', 0.1))[1].speed).toBe(0);
    expect(await player.tab.inputValue('#search')).toBe('w');
  });

  test.skipIf(!process.env.GAMBOL_TOOL)('copies a preset file that the command runs', async () => {
    await player.choose('plain');
    await type('drive.speed', '2.5');
    await player.choose('sm64');
    await player.choose('plain');
    await player.tab.click('#copy');
    await player.tab.getByText('Copied.').waitFor();
    const text = await player.tab.evaluate(() => navigator.clipboard.readText());
    await player.tab.click('#reset');
    expect(text).toBe('format = 1\nextends = "plain"\n\n[drive]\nspeed = "2.5 m/s"\n');

    const folder = mkdtempSync(join(tmpdir(), 'preset-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'mine.toml'), text);
    const described = execFileSync(process.env.GAMBOL_TOOL ?? '', [
      'describe',
      `--preset=${join(folder, 'mine.toml')}`,
    ]);
    expect(String(described)).toMatch(/speed\b.*\b2\.5\b/);
  });
});
