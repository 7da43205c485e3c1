// The second part of a World: its characters and cameras.
import * as api from './generated/api.js';
import type * as c from './generated/types.js';
import { movesetHandle, optionalMovesetHandle } from './moveset.js';
import type { Moveset } from './moveset.js';
import { Stage } from './stage.js';

export interface CharacterSettings extends Omit<c.CharacterSettings, 'moveset'> {
  moveset: Moveset;
}

/** What the player does. The three buttons that every moveset has can also be held by name. */
export interface PlayerInput extends Partial<c.Input> {
  jump?: boolean;
  crouch?: boolean;
  action?: boolean;
}

export class Actors extends Stage {
  addCharacter(settings: CharacterSettings): c.Character {
    const moveset = movesetHandle(settings?.moveset, 'addCharacter: settings.moveset');
    return api.addCharacter(this.handle, { ...settings, moveset });
  }

  removeCharacter(character: c.Character): void {
    api.removeCharacter(this.handle, character);
  }

  /** Holds until the next call. A button that goes down and up between two ticks counts for one tick. */
  setInput(character: c.Character, input: PlayerInput): void {
    api.setInput(this.handle, character, input);
  }

  /** Says that it has touched something of the host's: "stomp" for an enemy under its feet, "cap" for its cap. */
  reportTouch(character: c.Character, touch: string): void {
    api.reportTouch(this.handle, character, touch);
  }

  motion(character: c.Character): c.Motion {
    return api.getMotion(this.handle, character);
  }

  report(character: c.Character): c.Report {
    return api.getReport(this.handle, character);
  }

  /** Where to draw it. The rotation takes up to the body's up, and forward to its facing. */
  pose(character: c.Character): c.Pose {
    return api.getPose(this.handle, character);
  }

  animation(character: c.Character): c.AnimationState {
    return api.getAnimation(this.handle, character);
  }

  /** Its next ticks. The world stays as it was. After `inputs` run out, the last holds. */
  predict(character: c.Character, ticks: number, inputs?: readonly PlayerInput[]): c.Motion[] {
    return api.predict(this.handle, character, inputs, ticks);
  }

  // ---- The host steps in

  /** Stops it and puts it there, with no frame drawn in between. */
  teleport(character: c.Character, position: c.Vec3, facing?: number): void {
    api.teleport(this.handle, character, position, facing);
  }

  launch(character: c.Character, velocity: c.Vec3): void {
    api.launch(this.handle, character, velocity);
  }

  /** Launches it, and ignores the input for a time. */
  knockBack(character: c.Character, velocity: c.Vec3, seconds: number): void {
    api.knockBack(this.handle, character, velocity, seconds);
  }

  /** Enters a state at the start of the next tick, whatever its priority. */
  forceState(character: c.Character, state: string): void {
    api.forceState(this.handle, character, state);
  }

  lockInput(character: c.Character, locked: boolean): void {
    api.lockInput(this.handle, character, locked);
  }

  /** Steers toward a point at this share of the stick, until the "arrived" event. No point ends it. */
  walkTo(character: c.Character, point?: c.Vec3, stick = 1): void {
    api.walkTo(this.handle, character, point, stick);
  }

  /** Moves it by this much of its own space during the next advance or step, in place of its state. */
  addRootMotion(character: c.Character, displacement: c.Vec3, turn = 0): void {
    api.addRootMotion(this.handle, character, displacement, turn);
  }

  enableModule(character: c.Character, module: string, enabled: boolean): void {
    api.enableModule(this.handle, character, module, enabled);
  }

  /** Multiplies a number for this character alone, within its range. 1 ends it. */
  scaleProperty(character: c.Character, property: string, factor: number): void {
    api.scaleProperty(this.handle, character, property, factor);
  }

  /** Keeps the motion, and also the state and memory if only the tuning differs. */
  setMoveset(character: c.Character, moveset: Moveset): void {
    api.setMoveset(this.handle, character, movesetHandle(moveset, 'setMoveset: moveset'));
  }

  /** Turns its ordinary gravity. */
  setUp(character: c.Character, up: c.Vec3): void {
    api.setUp(this.handle, character, up);
  }

  /** Sets the powers that it holds for good. */
  grant(character: c.Character, powers: readonly c.Power[]): void {
    api.grant(this.handle, character, powers);
  }

  setFieldFilter(character: c.Character, categories: number, ignoredOwner = 0): void {
    api.setFieldFilter(this.handle, character, categories, ignoredOwner);
  }

  setLayers(character: c.Character, layers: number, collidesWith: number): void {
    api.setLayers(this.handle, character, layers, collidesWith);
  }

  /** The thrown cap, as it is after the last tick. Start with `{}`, and give each result to the next call. */
  moveCap(character: c.Character, cap: Partial<c.Cap>, held: boolean): c.Cap {
    return api.moveCap(this.handle, character, cap, held);
  }

  // ---- Health and progress. These need the `health` module.

  vitals(character: c.Character): c.Vitals {
    return api.getVitals(this.handle, character);
  }

  /** By wedges: less than 0 hurts. */
  heal(character: c.Character, wedges: number): void {
    api.heal(this.handle, character, wedges);
  }

  closeDialog(character: c.Character): void {
    api.closeDialog(this.handle, character);
  }

  /** Brings it back to its last checkpoint, or its start, with full health. */
  respawn(character: c.Character): void {
    api.respawn(this.handle, character);
  }

  /** A saved game, which JSON can hold. */
  progress(character: c.Character): c.ProgressItem[] {
    return api.getProgress(this.handle, character);
  }

  /** Gives back the items that it has passed over, as this world or moveset lacks their names. */
  setProgress(character: c.Character, items: readonly c.ProgressItem[]): c.ProgressItem[] {
    const unknown = api.setProgress(this.handle, character, items);
    return items.filter((_, index) => unknown[index]);
  }

  // ---- Cameras

  /** It follows the character, and takes its settings from the moveset and its input from the character's. */
  addCamera(character: c.Character): c.Camera {
    return api.addCamera(this.handle, character);
  }

  /** It follows something of the host's. Of `settings`, only the `camera` module is read. */
  addSubjectCamera(subject: c.Subject, settings?: Moveset): c.Camera {
    return api.addSubjectCamera(
      this.handle,
      subject,
      optionalMovesetHandle(settings, 'addSubjectCamera: settings'),
    );
  }

  removeCamera(camera: c.Camera): void {
    api.removeCamera(this.handle, camera);
  }

  /** Moves over to a character, or says where a subject is by the end of the next advance or step. */
  follow(camera: c.Camera, target: c.Character | c.Subject): void {
    if (typeof target === 'bigint') api.followCharacter(this.handle, camera, target);
    else api.followSubject(this.handle, camera, target);
  }

  /** For a camera that follows no character. It reads look, turn and recentre. */
  setCameraInput(camera: c.Camera, input: Partial<c.Input>): void {
    api.setCameraInput(this.handle, camera, input);
  }

  /** For a camera that follows no character. */
  setCameraMoveset(camera: c.Camera, settings: Moveset): void {
    api.setCameraMoveset(this.handle, camera, movesetHandle(settings, 'setCameraMoveset: settings'));
  }

  /** Blends to the host's own shot, and holds it. No shot blends back. 0 seconds is a cut. */
  direct(camera: c.Camera, shot?: c.Shot, seconds = 1): void {
    api.directCamera(this.handle, camera, shot, seconds);
  }

  /** Settles it behind its subject at once. */
  cut(camera: c.Camera): void {
    api.cutCamera(this.handle, camera);
  }

  /** Adds to a shake that dies away by itself. 1 is the strongest. */
  shake(camera: c.Camera, strength: number): void {
    api.shakeCamera(this.handle, camera, strength);
  }

  /** Where to draw from: between the last two ticks, as pose() is. */
  view(camera: c.Camera): c.View {
    return api.getView(this.handle, camera);
  }
}
