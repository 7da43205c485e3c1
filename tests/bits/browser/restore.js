// A native snapshot restores in Chromium, through the npm package, and plays on to the same hash.
// usage: node restore.js SNAPSHOTS PACKAGE, the folders of `recordings write` and of the unpacked package
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const [snapshots, packageFolder] = process.argv.slice(2);
/** As in ../rig/recording.hpp. */
const [directedTicks, lastTick] = [480, 600];

function snapshotOf(recording, tick) {
  const file = readFileSync(join(snapshots, `${recording}.snapshots`));
  let start = 0;
  for (let passed = 1; passed < tick; passed++) start += 4 + file.readUInt32LE(start);
  return file.subarray(start + 4, start + 4 + file.readUInt32LE(start));
}

function answer(path) {
  const [, folder, ...rest] = path.split('/');
  if (folder === 'gambol') return { path: join(packageFolder, ...rest) };
  if (folder === 'snapshots') return { body: snapshotOf(rest[0], Number(rest[1])) };
  if (folder === 'script') return { path: join(snapshots, 'script.jsonl') };
  if (folder === 'page.js') return { path: fileURLToPath(new URL('page.js', import.meta.url)) };
  const entry = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8')).exports['.'];
  const imports = JSON.stringify({ imports: { gambol: join('/gambol', entry) } });
  return { contentType: 'text/html', body: `<script type="importmap">${imports}</script>` };
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
});
after(() => browser.close());
const page = await browser.newPage();
await page.route('**', (route) => route.fulfill(answer(new URL(route.request().url()).pathname)));
await page.goto('http://localhost/');

const presets = readdirSync(new URL('../../../presets', import.meta.url)).map((file) => file.split('.')[0]);
for (const preset of presets) {
  test(preset, async () => {
    const foreignPreset = preset === 'plain' ? 'modern' : 'plain';
    const task = { preset, foreignPreset, from: directedTicks, to: lastTick };
    const outcome = await page.evaluate(async (given) => (await import('/page.js')).playOn(given), task);
    assert.match(outcome.refusals.truncated, /cut short or altered/);
    assert.match(outcome.refusals.altered, /cut short or altered/);
    assert.match(outcome.refusals.foreign, /another list of modules|ticks a second/);
    assert.ok(outcome.unchanged, 'a refused snapshot changed the world');
    assert.equal(outcome.difference, undefined);
    assert.equal(outcome.hash, outcome.nativeHash);
  });
}
