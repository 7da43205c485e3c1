import * as api from './generated/api.js';
import type * as c from './generated/types.js';
import type { Hit } from './stage.js';

/**
 * A character as a module's hook sees it, for as long as that hook runs. Every vector is in the character's local
 * frame, in metres with +Y up, so a move needs no code of its own for walls or planets.
 */
export class Actor {
  readonly #handle: c.Actor;

  /** @internal */
  constructor(handle: bigint) {
    this.#handle = handle as c.Actor;
  }

  /** As it is now. */
  report(): c.ActorState {
    return api.actorGetState(this.#handle);
  }

  /** By its index, which is the value of a button property. */
  held(button: number): boolean {
    return (this.report().held & (1 << button)) !== 0;
  }

  /** It went down on this tick, or is still waiting in the buffer. */
  pressed(button: number): boolean {
    return (this.report().pressed & (1 << button)) !== 0;
  }

  /** The state is one of the module's own, or of its links. */
  inState(state: string): boolean {
    return api.actorInState(this.#handle, state);
  }

  /** From and to offsets from the feet, through the layers that the body collides with. */
  cast(cast: c.Cast): Hit | undefined {
    const hit = api.actorCast(this.#handle, cast);
    return hit.found ? hit : undefined;
  }

  nearbyWall(): c.Touch | undefined {
    const [found, wall] = api.actorNearbyWall(this.#handle);
    return found ? wall : undefined;
  }

  /** Whether the body would overlap nothing, were it moved by `offset`. */
  fits(offset: c.Vec3): boolean {
    return api.actorFits(this.#handle, offset);
  }

  // ---- `canStart` may call none of the rest.

  /** Uses a press up, so that nothing else sees it. */
  consume(button: number): void {
    api.actorConsume(this.#handle, button);
  }

  setVelocity(velocity: c.Vec3): void {
    api.actorSetVelocity(this.#handle, velocity);
  }

  setFacing(facing: number): void {
    api.actorSetFacing(this.#handle, facing);
  }

  /** Multiplies gravity on this tick. */
  scaleGravity(factor: number): void {
    api.actorScaleGravity(this.#handle, factor);
  }

  /** Leaves the ground at this velocity, plus a platform's share. */
  launch(velocity: c.Vec3): void {
    api.actorLaunch(this.#handle, velocity);
  }

  /** Moves at the velocity, and takes from it what collisions stop. */
  moveOnGround(): c.Moved {
    return api.actorMoveOnGround(this.#handle);
  }

  moveInAir(): c.Moved {
    return api.actorMoveInAir(this.#handle);
  }

  /** Puts the body there at once, if it fits. */
  place(offset: c.Vec3): boolean {
    return api.actorPlace(this.#handle, offset);
  }

  /** Shrinks the body, or grows it if there is room. */
  resize(height: number): boolean {
    return api.actorResize(this.#handle, height);
  }

  /** Has it grow back to its full height, as soon as it has room. */
  regrow(): void {
    api.actorRegrow(this.#handle);
  }

  /** Tells the air-movement module that a flight starts from the present velocity. */
  beginFlight(): void {
    api.actorBeginFlight(this.#handle);
  }

  /** One whole tick of the air-movement module: steering, gravity and the move. */
  continueFlight(): void {
    api.actorContinueFlight(this.#handle);
  }

  /** Its steering alone. */
  steer(): void {
    api.actorSteer(this.#handle);
  }

  applyGravity(): void {
    api.actorApplyGravity(this.#handle);
  }

  /** Enters a state: one of the module's own, or of its links. With `now`, that also runs in this tick. */
  handOver(state: string, { now = false } = {}): boolean {
    return api.actorHandOver(this.#handle, state, now);
  }

  /** Falls back to the ground's or the air's usual state. */
  finish({ now = false } = {}): void {
    api.actorFinish(this.#handle, now);
  }

  hurt(wedges: number): void {
    api.actorHurt(this.#handle, wedges);
  }

  /** Reports an event to the host. */
  emit(name: string, value = 0, direction?: c.Vec3): void {
    api.actorEmit(this.#handle, name, value, direction);
  }
}
