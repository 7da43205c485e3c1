// JavaScript functions as C function pointers. What one throws must not unwind through the library, which would be
// left halfway through a tick. So it is kept, and thrown from the call that ran it.
import { mark, release, wasm } from './runtime.js';

let thrown: { error: unknown } | undefined;
const freeSlots: number[] = [];

/** Throws the first error that a callback has thrown during the call that has just returned. */
export function rethrow(): void {
  if (!thrown) return;
  const { error } = thrown;
  thrown = undefined;
  throw error;
}

function contained(run: (...values: never[]) => unknown) {
  return (...values: never[]): unknown => {
    // Calls that this callback makes must not be given an earlier one's error.
    let first = thrown;
    thrown = undefined;
    const marked = mark();
    try {
      return run(...values);
    } catch (error) {
      first ??= { error };
      return 0;
    } finally {
      release(marked);
      thrown = first;
    }
  };
}

/** A table holds only WebAssembly's own functions. This module makes one, by exporting its only import. */
function adapter(parameters: string, result: string): WebAssembly.Module {
  const valueTypes: Record<string, number> = { i: 0x7f, j: 0x7e, d: 0x7c };
  const sized = (items: number[]) => [items.length, ...items];
  const types = (letters: string) => sized([...letters].map((letter) => valueTypes[letter]));
  const name = sized(['f'.charCodeAt(0)]);
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const typeSection = [1, ...sized([1, 0x60, ...types(parameters), ...types(result)])];
  const importSection = [2, ...sized([1, ...name, ...name, 0, 0])];
  const exportSection = [7, ...sized([1, ...name, 0, 0])];
  return new WebAssembly.Module(Uint8Array.of(...header, ...typeSection, ...importSection, ...exportSection));
}

/** For one type of callback, gives what turns a function into a pointer. */
export function callback<Run extends (...values: never[]) => unknown>(parameters: string, result: string) {
  let module: WebAssembly.Module | undefined;
  return (run: Run): number => {
    const table = wasm().__indirect_function_table;
    const slot = freeSlots.pop() ?? table.grow(1);
    module ??= adapter(parameters, result);
    table.set(slot, new WebAssembly.Instance(module, { f: { f: contained(run) } }).exports.f);
    return slot;
  };
}

/** Ends a pointer that the library no longer holds. */
export function dropCallback(slot: number): void {
  wasm().__indirect_function_table.set(slot, null);
  freeSlots.push(slot);
}
