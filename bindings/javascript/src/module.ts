// Moves of a game's own, written in JavaScript.
import { Actor } from './actor.js';
import { dropCallback } from './callbacks.js';
import { float64 } from './codecs.js';
import { refuse, requireObject } from './errors.js';
import * as api from './generated/api.js';
import { answer } from './generated/layouts.js';
import type * as c from './generated/types.js';

type Numbers<Name extends string> = Record<Name, number>;

/**
 * `tuning` has the module's properties, at the character's scale. `memory` is the character's own, and part of its
 * snapshots. A hook that keeps anything elsewhere does not roll back.
 */
export type Hook<Tuning extends string, Memory extends string> = (
  actor: Actor,
  tuning: Readonly<Numbers<Tuning>>,
  memory: Numbers<Memory>,
) => void;

export interface PropertyDeclaration extends Omit<c.PropertySettings, 'name' | 'choices'> {
  /** A choice's names, or the one button that a button property starts bound to. */
  choices?: readonly string[];
}

export interface StateDeclaration<Tuning extends string, Memory extends string> extends Omit<
  c.StateSettings,
  'name' | 'canStart' | 'run' | 'enter' | 'leave'
> {
  /** "not_yet" keeps the press of its trigger in the buffer. Without this, the state is only handed over to. */
  canStart?(
    actor: Actor,
    tuning: Readonly<Numbers<Tuning>>,
    memory: Readonly<Numbers<Memory>>,
  ): boolean | 'not_yet';
  run: Hook<Tuning, Memory>;
  enter?: Hook<Tuning, Memory>;
  leave?: Hook<Tuning, Memory>;
}

export interface ModuleDeclaration<Tuning extends string, Memory extends string> {
  /** This, and the names of its properties and states, are in snake case. */
  name: string;
  summary: string;
  properties?: Record<Tuning, PropertyDeclaration>;
  /** The names of the numbers that each character keeps. They start at 0. */
  memory?: readonly Memory[];
  states?: Record<string, StateDeclaration<NoInfer<Tuning>, NoInfer<Memory>>>;
  /** Other modules' states that it hands over to or asks about. */
  links?: readonly string[];
  /** Runs on every tick, before the state is chosen. */
  before?: Hook<NoInfer<Tuning>, NoInfer<Memory>>;
  /** Likewise, after the state has run. */
  after?: Hook<NoInfer<Tuning>, NoInfer<Memory>>;
}

/** For Moveset.withModules. */
export interface Module {
  readonly name: string;
  /** @internal */
  readonly handle: c.ModuleHandle;
}

function readNumbers(names: readonly string[], at: number): Numbers<string> {
  const numbers: Numbers<string> = {};
  for (let index = 0; index < names.length; ++index)
    numbers[names[index]] = float64.read(at + index * float64.size);
  return numbers;
}

/** Makes the function pointers of one module, and keeps a list of them. */
class Pointers {
  readonly made: number[] = [];

  constructor(
    private readonly module: string,
    private readonly tuning: readonly string[],
    private readonly memory: readonly string[],
  ) {}

  hook(run: Hook<string, string> | undefined): number {
    return this.#make(run, api.hookCallback, (actor, tuningAt, memoryAt) => {
      const memory = readNumbers(this.memory, memoryAt);
      run?.(new Actor(actor), readNumbers(this.tuning, tuningAt), memory);
      this.memory.forEach((name, index) => {
        // The bits of a NaN differ between machines, and would be hashed.
        if (!Number.isFinite(memory[name]))
          refuse(memory[name], 'a finite number', `${this.module}: memory.${name}`);
        float64.write(memoryAt + index * float64.size, memory[name], 0n, name);
      });
      return 0;
    });
  }

  question(ask: StateDeclaration<string, string>['canStart']): number {
    return this.#make(ask, api.questionCallback, (actor, tuningAt, memoryAt) => {
      const said = ask?.(
        new Actor(actor),
        readNumbers(this.tuning, tuningAt),
        readNumbers(this.memory, memoryAt),
      );
      return answer.names.indexOf(said === 'not_yet' ? said : said ? 'yes' : 'no');
    });
  }

  #make(
    given: unknown,
    toPointer: typeof api.questionCallback,
    run: (actor: bigint, tuning: number, memory: number) => number,
  ): number {
    if (given === undefined) return 0;
    if (typeof given !== 'function') refuse(given, 'a function', `${this.module}: each hook`);
    const pointer = toPointer((_, actor, tuning, memory) => run(actor, tuning, memory));
    this.made.push(pointer);
    return pointer;
  }
}

/** Call it once for each module, after init(). Like a class, a module lasts as long as the program. */
export function defineModule<Tuning extends string = never, Memory extends string = never>(
  declaration: ModuleDeclaration<Tuning, Memory>,
): Module {
  requireObject(declaration as unknown, 'defineModule: declaration');
  const {
    properties = {},
    memory = [],
    states = {},
    links = [],
    ...rest
  } = declaration as ModuleDeclaration<string, string>;
  const pointers = new Pointers(rest.name, Object.keys(properties), memory);
  try {
    const handle = api.createModule({
      ...rest,
      links: links.join(),
      properties: Object.entries(properties).map(([name, one]) => ({
        ...one,
        name,
        choices: one.choices?.join(),
      })),
      states: Object.entries(states).map(([name, state]) => ({
        ...state,
        name,
        canStart: pointers.question(state.canStart),
        run: pointers.hook(state.run),
        enter: pointers.hook(state.enter),
        leave: pointers.hook(state.leave),
      })),
      memorySize: memory.length * float64.size,
      before: pointers.hook(rest.before),
      after: pointers.hook(rest.after),
    });
    return { name: rest.name, handle };
  } catch (error) {
    pointers.made.forEach(dropCallback);
    throw error;
  }
}
