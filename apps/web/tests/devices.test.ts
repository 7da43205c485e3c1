import { expect, test } from 'vitest';

import { highest, Player } from './browser.js';

const heading = ({ view }: { view: { x: number; z: number } }) =>
  (Math.atan2(view.x, view.z) * 180) / Math.PI;

test('a gamepad runs, jumps and looks, and lets go when it is pulled out', async () => {
  const player = await Player.arrive({}, '#plain');
  const plugIn = (axes: number[], held: number[] = []) =>
    player.tab.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [null, pad] }) && undefined, {
      axes,
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) })),
    });

  await plugIn([0.05, -0.05, 0, 0]);
  expect((await player.after(0.1)).speed).toBe(0);
  await plugIn([0, -0.55, 0, 0]); // Half way from the dead zone of 0.15 to the full 0.95.
  expect((await player.after(0.2)).speed).toBeCloseTo(3);
  expect(await player.tab.innerText('#bindings')).toContain('Left stick');

  await plugIn([0, 0, 0, 0], [0]);
  expect(highest(await player.wait(1, 0.1))).toBeCloseTo(1.6, 0);
  await plugIn([0, -1, 1, 0]);
  expect(heading(await player.after(0.4, 0.1))).toBeLessThan(-10);
  await player.tab.evaluate(() => void (navigator.getGamepads = () => [null, null]));
  expect((await player.after(0.1)).speed).toBe(0);

  // A drag of the mouse turns the view by 0.12 degrees for each pixel.
  const before = heading(await player.after(1, 0.25));
  await player.tab.mouse.move(340, 200);
  await player.tab.mouse.down({ button: 'right' });
  await player.tab.mouse.move(440, 200);
  await player.tab.mouse.up({ button: 'right' });
  expect(heading(await player.after(0.1)) - before).toBeCloseTo(-12, 0);
  await player.tab.close();
});

test('two thumbs run and jump at once, and a drag looks', async () => {
  const player = await Player.arrive(
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    '#plain',
  );
  const screen = await player.tab.context().newCDPSession(player.tab);
  const touch = async (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...places: { x: number; y: number }[]
  ) => {
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map((place, id) => ({ ...place, id })),
    });
  };
  const middleOf = (selector: string) =>
    player.tab.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });

  const stick = await middleOf('#stick');
  const pushed = { x: stick.x, y: stick.y - 90 };
  await touch('touchStart', stick);
  await touch('touchMove', pushed);
  expect((await player.after(0.5, 0.1)).z).toBeCloseTo(3, 0);
  await touch('touchStart', pushed, await middleOf('[data-action=jump]'));
  const leap = await player.after(0.4, 0.1);
  expect(leap.y).toBeGreaterThan(1.4);
  expect(leap.z).toBeCloseTo(5.4, 0);
  await touch('touchEnd');
  expect(await player.after(0.8, 0.2)).toMatchObject({ speed: 0, grounded: true });

  await touch('touchStart', { x: 100, y: 300 });
  await touch('touchMove', { x: 200, y: 300 });
  await touch('touchEnd');
  expect(heading(await player.after(0.1))).toBeCloseTo(-36, 0);
});
