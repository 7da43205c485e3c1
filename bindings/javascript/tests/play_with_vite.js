// Plays the Vite example in headless Chromium, from the development server and as built. .ci/javascript.sh runs it
// in a project that has installed the package: node play_with_vite.js FOLDER X,Y,Z
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

const [root, feet] = process.argv.slice(2);
const settings = /** @type {const} */ ({ root, logLevel: 'error' });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--enable-unsafe-swiftshader'],
});

/** @param {import('vite').ViteDevServer | import('vite').PreviewServer} server @param {string} name */
async function play(server, name) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000); // Software rendering is slow on a busy machine.
  page.on('pageerror', assert.ifError);
  // A frame can hold several events, so they are noted as they are shown.
  await page.addInitScript(() => {
    Object.defineProperty(HTMLOutputElement.prototype, 'value', {
      set(event) {
        document.body.classList.add(event);
      },
    });
  });
  await page.goto(`${server.resolvedUrls?.local[0]}?at=${feet}`);
  await page.waitForSelector('body.landed');
  await page.keyboard.down('KeyW');
  await page.waitForSelector('body.step');
  await page.keyboard.up('KeyW');
  await page.keyboard.press('Space');
  await page.waitForSelector('body.jumped');
  if (process.env.PICTURE) await page.screenshot({ path: process.env.PICTURE });
  await page.close();
  await server.close();
  console.log(`Vite, ${name}: landed, ran and jumped`);
}

await play(await (await createServer(settings)).listen(), 'served');
await build(settings);
await play(await preview(settings), 'built');
await browser.close();
