import * as api from './generated/api.js';
import type * as c from './generated/types.js';
import { movesetHandle } from './moveset.js';
import type { Moveset } from './moveset.js';
import { worldHandle } from './stage.js';
import type { World } from './world.js';

const collected = new FinalizationRegistry<c.ControlsHandle>(api.destroyControls);

/** Gathers what a player does, as it happens, and hands it out a tick at a time. */
export class Controls {
  readonly #handle: c.ControlsHandle;
  readonly #world: World;
  #moveset: Moveset;

  /** Takes the moveset's `controls` module and buttons, and the world's rate and conventions. */
  constructor(world: World, moveset: Moveset) {
    this.#handle = api.createControls(
      worldHandle(world, 'Controls: world'),
      movesetHandle(moveset, 'Controls: moveset'),
    );
    this.#world = world;
    this.#moveset = moveset;
    collected.register(this, this.#handle);
  }

  /** Takes another moveset's, and keeps what is held. */
  retune(moveset: Moveset): void {
    api.controlsRetune(this.#handle, this.#world.handle, movesetHandle(moveset, 'retune: moveset'));
    this.#moveset = moveset;
  }

  /** As from the pad: x to the right and y away from the player, from -1 to 1. */
  setStick(x: number, y: number): void {
    api.controlsSetStick(this.#handle, x, y);
  }

  setLook(x: number, y: number): void {
    api.controlsSetLook(this.#handle, x, y);
  }

  setKey(key: c.MoveKey, down: boolean): void {
    api.controlsSetKey(this.#handle, key, down);
  }

  /** By name or by index. Every press gets a tick of its own, however short it was. */
  setButton(button: string | number, down: boolean): void {
    api.controlsSetButton(
      this.#handle,
      typeof button === 'string' ? this.#moveset.button(button) : button,
      down,
    );
  }

  /** In counts or pixels: x to the right and y up. Calls add up. */
  moveMouse(x: number, y: number): void {
    api.controlsMoveMouse(this.#handle, x, y);
  }

  recentre(): void {
    api.controlsRecentre(this.#handle);
  }

  /** Lets go of everything: for a window that has lost the focus. */
  release(): void {
    api.controlsRelease(this.#handle);
  }

  /** The input for the next `seconds`, as seen from any camera. `frame` is that of the character's report. */
  next(view: Partial<c.View>, frame: c.Quat | undefined, seconds: number): c.Input {
    return api.controlsNext(this.#handle, view, frame, seconds);
  }

  /** Gives the character the input for the next `seconds`: a tick's length in a tick hook, or else the frame's. */
  drive(character: c.Character, camera: c.Camera, seconds: number): void {
    api.controlsDrive(this.#handle, this.#world.handle, character, camera, seconds);
  }
}
