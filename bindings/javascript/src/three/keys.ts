// The `gambol_` keys of an object's or a material's userData, which is where three.js puts a glTF's extras.
import { refuse } from '../errors.js';
import { surface as surfaceCodec } from '../generated/layouts.js';
import type { Label, Surface, Vec3 } from '../index.js';

const prefix = 'gambol_';

export class Keys {
  readonly #unread: Set<string>;

  constructor(private readonly owner: { name: string; userData: Record<string, unknown> }) {
    this.#unread = new Set(Object.keys(owner.userData).filter((key) => key.startsWith(prefix)));
  }

  /** Those that nothing has asked for. */
  unread(): string[] {
    return [...this.#unread];
  }

  /** Unchecked, for what the world checks. */
  any<Value>(key: string): Value | undefined {
    this.#unread.delete(prefix + key);
    return this.owner.userData[prefix + key] as Value | undefined;
  }

  /** Blender writes True as 1. */
  flag(key: string): boolean | undefined {
    const value = this.#checked(key, 'true or false', (given) =>
      [true, false, 1, 0].includes(given as number),
    );
    return value === undefined ? value : Boolean(value);
  }

  vector(key: string): Vec3 | undefined {
    const value = this.#checked<number[]>(
      key,
      '[x, y, z]',
      (given) => Array.isArray(given) && given.length === 3,
    );
    return value && { x: value[0], y: value[1], z: value[2] };
  }

  /** A list, or text with commas. */
  names<Name>(key: string): Name[] | undefined {
    const value = this.any<Name[] | string>(key);
    return typeof value === 'string' ? (value.split(/ *, */) as Name[]) : value;
  }

  /** From a list of layers' numbers, or from the number of a path. */
  layers(): number | undefined {
    const isLayer = (layer: number) => Number.isInteger(layer) && layer >= 0 && layer < 32;
    const lastBeforePaths = 29;
    const path = this.#checked<number>('path', '1 or 2', (given) => given === 1 || given === 2);
    const layers = path
      ? [lastBeforePaths + path]
      : this.#checked<number[]>(
          'layers',
          'layers from 0 to 31',
          (given) => Array.isArray(given) && given.every(isLayer),
        );
    return layers?.reduce((bits, layer) => bits | (1 << layer), 0);
  }

  label(inherited: Partial<Label>): Partial<Label> {
    const surfaces: unknown[] = ['default', ...surfaceCodec.names];
    const surface = this.#checked<Surface | 'default'>('surface', `one of ${surfaces.join(', ')}`, (given) =>
      surfaces.includes(given),
    );
    return {
      surface: surface === 'default' ? 'normal' : (surface ?? inherited.surface),
      oneWay: this.flag('one_way') ?? inherited.oneWay,
      seeThrough: this.flag('see_through') ?? inherited.seeThrough,
      tag:
        this.#checked<number>('tag', 'a whole number from 0', (given) => given === (given as number) >>> 0) ??
        inherited.tag,
    };
  }

  #checked<Value>(key: string, expected: string, fits: (given: unknown) => boolean): Value | undefined {
    const value = this.any<Value>(key);
    return value === undefined || fits(value) ? value : refuse(value, expected, prefix + key);
  }
}
