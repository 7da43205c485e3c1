// The one WebAssembly instance, its memory, and the scratch space in which calls lay out their arguments.
import { GambolError } from './errors.js';
import { VERSION_MAJOR, VERSION_MINOR } from './generated/constants.js';
import type { Exports } from './generated/exports.js';

interface Instance extends Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize(): void;
  malloc(size: number): number;
  free(at: number): void;
}

/** Where gambol.wasm is, or what it holds. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

/** Holds the arguments of nearly every call. Larger ones come from the heap. */
const scratchSize = 1 << 18;
/** The most that the module's memory can grow to. */
const largestBlock = 2 ** 31;

let instance: Instance | undefined;
let loading: Promise<void> | undefined;
let scratch = 0;
let scratchEnd = 0;
/** Two numbers for each block that is held: where the scratch space stood, and any memory from the heap. */
const held: number[] = [];

/** These are replaced when the memory grows, so no copy of them may be kept across a call or an allocation. */
export let view: DataView;
export let bytes: Uint8Array;

export function wasm(): Instance {
  if (!instance) throw new GambolError('unsupported', 'gambol is not loaded yet; first await init()');
  return instance;
}

function look(): void {
  const { buffer } = wasm().memory;
  view = new DataView(buffer);
  bytes = new Uint8Array(buffer);
}

/** Space that lasts until release() is given an earlier mark(). It is aligned for any type. */
export function allocate(size: number): number {
  const rounded = Math.ceil(size / 8) * 8;
  const fits = scratch + rounded <= scratchEnd;
  const at = fits ? scratch : size < largestBlock ? wasm().malloc(size) : 0;
  if (at === 0) throw new GambolError('no_memory', `there is no memory for ${size} bytes`);
  held.push(scratch, fits ? 0 : at);
  if (fits) scratch += rounded;
  return at;
}

export function mark(): number {
  wasm();
  return held.length;
}

export function release(marked: number): void {
  while (held.length > marked) {
    const block = held.pop();
    if (block) wasm().free(block);
    scratch = held.pop() ?? scratch;
  }
}

export function textAt(at: number): string {
  return new TextDecoder().decode(bytes.subarray(at, bytes.indexOf(0, at)));
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === 'string' || source instanceof URL) {
    // An import of node:fs would trouble bundlers.
    const files = globalThis.process?.getBuiltinModule?.('fs');
    if (!files || /^(https?|data|blob):/.test(String(source))) return compile(await fetch(source));
    return compile(await files.promises.readFile(/^file:/.test(String(source)) ? new URL(source) : source));
  }
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok) throw new GambolError('invalid', `init: ${source.url} answered ${source.status}`);
  const streams = source.headers.get('content-type') === 'application/wasm';
  return streams ? WebAssembly.compileStreaming(source) : compile(await source.arrayBuffer());
}

async function load(source: Source): Promise<void> {
  const module = await compile(source);
  const imports: WebAssembly.Imports = { env: { emscripten_notify_memory_growth: look } };
  // The C library reaches the system only on its way to an abort.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] ??= () => {
      throw new GambolError('no_memory', 'gambol has aborted, most likely for lack of memory');
    };
  }
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Instance;
  if (!exports.gambol_check_version) throw new GambolError('unsupported', 'init: that is not gambol.wasm');
  instance = exports;
  look();
  exports._initialize();
  if (exports.gambol_check_version(VERSION_MAJOR, VERSION_MINOR) !== 0) {
    instance = undefined;
    throw new GambolError('unsupported', `init: ${textAt(exports.gambol_last_error())}`);
  }
  scratch = exports.malloc(scratchSize);
  scratchEnd = scratch + scratchSize;
}

/** Loads gambol, by default from the gambol.wasm beside this file. Await it before any other call. */
export function init(source?: Source): Promise<void> {
  loading ??= load(source ?? new URL('./gambol.wasm', import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The library's "major.minor.patch". */
export function version(): string {
  return textAt(wasm().gambol_version());
}
