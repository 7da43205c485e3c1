// Weighs all of the built page but three.js, after gzip.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

// The page misses its target: docs/web.md says why. The ceiling keeps it from growing meanwhile.
const target = 300_000;
const ceiling = 520_000;

const files = readdirSync(join(import.meta.dirname, '../dist'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => ({
    name,
    bytes: gzipSync(readFileSync(join(parentPath, name)), { level: 9 }).length,
  }));
const own = files
  .filter(({ name }) => !/^three-.*\.js$/.test(name))
  .reduce((sum, { bytes }) => sum + bytes, 0);

for (const { name, bytes } of [...files, { name: 'without three.js', bytes: own }]) {
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${name}`);
}
if (own >= target) console.log(`That MISSES the target of ${target / 1000} kB.`);
if (own >= ceiling) process.exitCode = 1;
