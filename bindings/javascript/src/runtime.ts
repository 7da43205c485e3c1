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
const alignment = 8;
/** The most that the module's memory can grow to. */
const largestBlock = 2 ** 31;

let instance: Instance | undefined;
let loading: Promise<void> | undefined;
let scratch = 0;
let scratchEnd = 0;
/** Each block from the heap, with where the scratch space stood when it was taken. */
const blocks: { at: number; marked: number }[] = [];
const decoder = new TextDecoder();

/** These are replaced when the memory grows, so no copy of them may be kept across a call or an allocation. */
export let bytes: Uint8Array;
export let integers: Int32Array;
export let longs: BigUint64Array;
export let floats: Float32Array;
export let doubles: Float64Array;

export function wasm(): Instance {
  if (!instance) throw new GambolError('unsupported', 'gambol is not loaded yet; first await init()');
  return instance;
}

function look(): void {
  const { buffer } = wasm().memory;
  bytes = new Uint8Array(buffer);
  integers = new Int32Array(buffer);
  longs = new BigUint64Array(buffer);
  floats = new Float32Array(buffer);
  doubles = new Float64Array(buffer);
}

function allocateFromHeap(size: number): number {
  const at = size < largestBlock ? wasm().malloc(size) : 0;
  if (at === 0) throw new GambolError('no_memory', `there is no memory for ${size} bytes`);
  blocks.push({ at, marked: scratch });
  scratch += alignment; // So that a later mark() differs.
  return at;
}

/** Space that lasts until release() is given an earlier mark(). It is aligned for any type. */
export function allocate(size: number): number {
  if (scratch + size > scratchEnd) return allocateFromHeap(size);
  const at = scratch;
  scratch += (size + alignment - 1) & -alignment;
  return at;
}

export function mark(): number {
  wasm();
  return scratch;
}

export function release(marked: number): void {
  scratch = marked;
  while (blocks.length > 0 && blocks[blocks.length - 1].marked >= marked) wasm().free(blocks.pop()?.at ?? 0);
}

/** Up to the zero that ends it. */
export function decode(text: Uint8Array): string {
  return decoder.decode(text.subarray(0, text.indexOf(0)));
}

export function textAt(at: number): string {
  return decode(bytes.subarray(at));
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === 'string' || source instanceof URL) {
    // An import of node:fs would trouble bundlers.
    const files = globalThis.process?.getBuiltinModule?.('fs');
    if (!files || /^(https?|data|blob):/.test(String(source))) return compile(await fetch(source));
    return compile(await files.promises.readFile(/^file:/.test(String(source)) ? new URL(source) : source));
  }
  // Node takes some 25 ms to load `Response`, when it is first named.
  if (ArrayBuffer.isView(source) || !(source instanceof Response)) return WebAssembly.compile(source);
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
