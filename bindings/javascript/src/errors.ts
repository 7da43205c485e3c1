import type { Result } from './generated/types.js';

/** A call that gambol has refused. A value of the wrong type or shape is a TypeError instead. */
export class GambolError extends Error {
  override name = 'GambolError';

  constructor(
    readonly code: Exclude<Result, 'ok'>,
    message: string,
  ) {
    super(message);
  }
}

/** A value of the wrong type or shape. Its message starts with its place, which grows as it is thrown outward. */
class Misfit extends TypeError {}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `${value.constructor.name}(${(value as unknown[]).length})`;
  }
  return typeof value === 'function' ? 'a function' : 'an object';
}

export function refuse(value: unknown, expected: string, place: string): never {
  throw new Misfit(`${place} must be ${expected}, not ${describe(value)}`);
}

export function requireObject(value: unknown, place: string): asserts value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) refuse(value, 'an object', place);
}

/** Refuses a misspelt key. */
export function requireKeys(
  value: unknown,
  known: readonly string[],
  place: string,
): asserts value is Record<string, unknown> {
  requireObject(value, place);
  for (const key in value) {
    if (!known.includes(key)) throw new Misfit(`${place}.${key} is unknown; expected ${known.join(', ')}`);
  }
}

/** Gives back an error to throw again, with one more step of its place. */
export function within(place: string, error: unknown): unknown {
  if (error instanceof Misfit) error.message = place + error.message;
  return error;
}
