// Weighs the built page, and fails if all of it but three.js is 300 kB or more after gzip.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const limit = 300_000;

const files = readdirSync(join(import.meta.dirname, '../dist'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => ({
    name,
    bytes: gzipSync(readFileSync(join(parentPath, name)), { level: 9 }).length,
  }));
const own = files
  .filter(({ name }) => !/^three-.*\.js$/.test(name))
  .reduce((sum, { bytes }) => sum + bytes, 0);

for (const { name, bytes } of [
  ...files,
  { name: `without three.js, of at most ${limit / 1000} kB`, bytes: own },
]) {
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${name}`);
}
if (own >= limit) process.exitCode = 1;
