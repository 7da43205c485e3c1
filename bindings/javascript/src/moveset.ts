import { refuse, requireObject } from './errors.js';
import * as api from './generated/api.js';
import type * as c from './generated/types.js';
import type { Module } from './module.js';
import { decode } from './runtime.js';

export interface Property extends Omit<c.PropertyInfo, 'choices'> {
  /** A choice's names. */
  choices: string[];
}

/** All that a moveset holds, from its modules' own declarations. */
export interface Description {
  modules: c.ModuleInfo[];
  properties: Property[];
  states: c.StateInfo[];
  /** In the order of their indices: jump, crouch, action, then the modules' own. */
  buttons: string[];
  scale: c.Scale;
}

/** A number in the property's unit, a flag, text such as "20 m/s^2" or a choice, or a list of names. */
export type PropertyValue = number | boolean | string | readonly string[];

const collected = new FinalizationRegistry<c.MovesetHandle>(api.destroyMoveset);

export function movesetHandle(moveset: Moveset, place: string): c.MovesetHandle {
  return moveset instanceof Moveset ? moveset.handle : refuse(moveset, 'a Moveset', place);
}

/** What stands for no moveset, where a call allows that. */
export function optionalMovesetHandle(moveset: Moveset | undefined, place: string): c.MovesetHandle {
  return moveset === undefined ? (0n as c.MovesetHandle) : movesetHandle(moveset, place);
}

/** A list of modules with their properties' values. It never changes: each edit gives a new one. */
export class Moveset {
  /** @internal */
  readonly handle: c.MovesetHandle;

  private constructor(handle: c.MovesetHandle) {
    this.handle = handle;
    collected.register(this, handle);
  }

  /** The names of the built-in presets. */
  static presets(): string[] {
    return api.listPresets();
  }

  /** The built-in modules. */
  static modules(): c.ModuleInfo[] {
    return api.listModules();
  }

  static preset(name: string): Moveset {
    return new Moveset(api.createMoveset(name ?? refuse(name, 'text', 'preset: name')));
  }

  /** With only the `motor` module. */
  static empty(): Moveset {
    return new Moveset(api.createMoveset(undefined));
  }

  /** With these values, each named "module.property". */
  with(values: Readonly<Record<string, PropertyValue>>): Moveset {
    requireObject(values, 'with: values');
    return this.#edited((copy) => {
      for (const [property, value] of Object.entries(values)) {
        if (typeof value === 'number') api.movesetSet(copy, property, value);
        else api.movesetSetText(copy, property, String(value));
      }
    });
  }

  /** With these modules too, and any that they need. A name is a built-in module's. */
  withModules(...modules: (string | Module)[]): Moveset {
    return this.#edited((copy) => {
      for (const module of modules) {
        if (typeof module === 'string') api.movesetAdd(copy, module);
        else
          api.movesetAddCustom(copy, module?.handle ?? refuse(module, 'a name or a Module', 'withModules:'));
      }
    });
  }

  withoutModules(...names: string[]): Moveset {
    return this.#edited((copy) => names.forEach((name) => api.movesetRemove(copy, name)));
  }

  withScale(scale: Partial<c.Scale>): Moveset {
    return this.#edited((copy) => api.movesetSetScale(copy, { ...api.movesetGetScale(copy), ...scale }));
  }

  /** A number, 0 or 1 for a flag, the index of a choice or a button, or the length of a list. */
  get(property: string): number {
    return api.movesetGet(this.handle, property);
  }

  /** As text that with() reads back to the same value. */
  getText(property: string): string {
    return decode(api.movesetGetText(this.handle, property));
  }

  /** The button's index. Its bit in an input's `buttons` is 1 << index. */
  button(name: string): number {
    return api.movesetButton(this.handle, name);
  }

  /** Throws if its modules cannot work together, naming both sides. */
  check(): void {
    api.movesetCheck(this.handle);
  }

  describe(): Description {
    const split = (choices: string) => (choices === '' ? [] : choices.split(/, */));
    return {
      modules: api.movesetModules(this.handle),
      properties: api
        .movesetProperties(this.handle)
        .map((info) => ({ ...info, choices: split(info.choices) })),
      states: api.movesetStates(this.handle),
      buttons: api.movesetButtons(this.handle),
      scale: api.movesetGetScale(this.handle),
    };
  }

  #edited(edit: (copy: c.MovesetHandle) => void): Moveset {
    const copy = new Moveset(api.copyMoveset(this.handle));
    edit(copy.handle);
    return copy;
  }
}
