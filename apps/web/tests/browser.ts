// Serves the built page, opens it in headless Chromium, and hands it its frames, so that no test depends on speed.
import { execSync } from 'node:child_process';
import { join } from 'node:path';

import { type Browser, type BrowserContextOptions, chromium, type Page as Tab } from 'playwright-core';
import { preview, type PreviewServer } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

import type { Page } from '../src/page.js';

declare global {
  var page: Page;
  var runFrame: (milliseconds: number, paints?: boolean) => void;
}

const frameSeconds = 0.05;

let server: PreviewServer;
let browser: Browser;
let complaints: string[] = [];

beforeAll(async () => {
  // In a folder, where only relative URLs work.
  server = await preview({
    root: join(import.meta.dirname, '..'),
    base: '/games/lamb/',
    preview: { host: '127.0.0.1', port: 0 },
  });
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
});

afterEach(() => {
  const found = complaints;
  complaints = [];
  expect(found).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  await server.close();
});

/** Filling pixels in software is nearly all of a frame's cost, so it is left out of those that nobody looks at. */
function takeOverFrames(): void {
  const waiting: FrameRequestCallback[] = [];
  let [now, painting] = [0, false];
  const context = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements'] as const) {
    const apply = (call: () => void, gl: unknown, values: unknown[]) =>
      painting && Reflect.apply(call, gl, values);
    Object.assign(context, { [name]: new Proxy(context[name], { apply }) });
  }
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrame = (milliseconds, paints = false) => {
    now += milliseconds;
    painting = paints;
    for (const callback of waiting.splice(0)) callback(now);
  };
}

export class Player {
  private constructor(readonly tab: Tab) {}

  static async arrive(options: BrowserContextOptions = {}, hash = ''): Promise<Player> {
    const tab = await browser.newPage({
      viewport: { width: 480, height: 360 },
      deviceScaleFactor: 0.5,
      ...options,
    });
    tab.setDefaultTimeout(0); // The test's own limit holds.
    const address = server.resolvedUrls?.local[0] ?? '';
    tab.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    tab.on('pageerror', (error) => complaints.push(String(error.stack)));
    tab.on('request', (request) => {
      if (!request.url().includes(address) && !/^(data|blob):/.test(request.url()))
        complaints.push(request.url());
    });
    await tab.addInitScript(takeOverFrames);
    await tab.goto(address + hash);
    await tab.waitForFunction(() => 'page' in window, null, { polling: 50 });
    await tab.evaluate(() => runFrame(0));
    return new Player(tab);
  }

  /** Lets time pass, and gives how things stood after each frame. */
  wait(seconds: number, step = frameSeconds) {
    return this.tab.evaluate(
      ([frames, milliseconds]) =>
        Array.from({ length: frames }, () => {
          runFrame(milliseconds);
          const { world, hero, camera } = page.game;
          const { position, velocity, grounded, up, state } = world.report(hero);
          const speed = Math.hypot(velocity.x, velocity.y, velocity.z);
          return {
            ...position,
            speed,
            grounded,
            up,
            state,
            clip: page.figure.showing,
            view: world.view(camera).forward,
          };
        }),
      [Math.round(seconds / step), 1000 * step],
    );
  }

  /** Paints a frame, and gives the share of the picture that changes when the figure, or the level, is taken out. */
  look() {
    return this.tab.evaluate(() => {
      const paint = () => {
        runFrame(0, true);
        const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;
        const bytes = new Uint8Array(4 * gl.canvas.width * gl.canvas.height);
        gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
        return new Uint32Array(bytes.buffer);
      };
      const whole = paint();
      const [figure, level] = [page.figure.root.children[0], page.game.root].map((thing) => {
        thing.visible = false;
        const changed = paint().filter((pixel, index) => pixel !== whole[index]);
        thing.visible = true;
        return changed.length / whole.length;
      });
      return { figure, level };
    });
  }

  async after(seconds: number, step?: number) {
    const frames = await this.wait(seconds, step);
    return frames[frames.length - 1];
  }

  async hold(key: string, seconds: number, step?: number) {
    await this.tab.keyboard.down(key);
    const frames = await this.wait(seconds, step);
    await this.tab.keyboard.up(key);
    return frames;
  }

  /** Starts the preset afresh, and lets it settle. */
  async choose(preset: string) {
    await this.tab.selectOption('#preset', preset);
    return this.after(0.1, 0.1);
  }

  async goTo(x: number, y: number, z: number, facing = 0) {
    await this.tab.evaluate(
      ({ facing, ...place }) => page.game.world.teleport(page.game.hero, place, facing),
      { x, y, z, facing },
    );
    return this.after(0.1, 0.1);
  }

  /** Drops files on the page, and gives what it says once it has read them. */
  async drop(files: Record<string, Uint8Array | string>): Promise<string> {
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('base64'),
    ]);
    await this.tab.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of all) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name),
        );
      }
      for (const type of ['dragover', 'drop']) {
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    }, encoded);
    return this.tab.locator('#message', { hasNotText: /^Reading/ }).innerText();
  }
}

export const distance = (a: { x: number; y: number; z: number }, b: typeof a) =>
  Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
export const highest = (frames: { y: number }[]) => Math.max(...frames.map(({ y }) => y));
