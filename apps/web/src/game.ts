// One character on one level: all that the page asks of a gambol world.
import { type Camera, type Cap, type Character, Controls, type Moveset, World } from 'gambol';
import { addScene, type Level } from 'gambol/three';
import { Box3, Group, type Object3D, type PerspectiveCamera, Quaternion, Vector3 } from 'three';

import type { Action } from './bindings.js';
import type { Figure, Move } from './figure.js';
import { Props } from './props.js';
import { findSpawn, type Spawn } from './spawn.js';

/** Metres below the level's lowest point: far enough to see that it is a fall. */
const abyssDepth = 8;
/** The camera's fade from which the figure is more in the way than in the picture. */
const hidingFade = 0.7;

export const modulesOf = (moveset: Moveset) => moveset.describe().modules.map(({ name }) => name);

export class Game {
  /** What there is to draw, but for the figure. */
  readonly root = new Group();
  readonly world = new World();
  readonly props = new Props();
  readonly level: Level;
  readonly hero: Character;
  readonly controls: Controls;
  readonly camera: Camera;
  private readonly spawn: Spawn;
  private readonly abyss: number;
  private readonly throwsCap: boolean;
  private cap: Partial<Cap> = {};
  private holdsAction = false;
  private lunge?: { move: Move; seconds: number };

  /** Plays on a copy of `course`, since platforms move and coins go. */
  constructor(course: Object3D, moveset: Moveset) {
    const { world } = this;
    const scene = course.clone();
    const modules = modulesOf(moveset);
    try {
      this.level = addScene(world, scene);
      const bounds = new Box3().setFromObject(scene);
      this.abyss = bounds.min.y - abyssDepth;
      this.spawn = this.level.spawn ?? findSpawn(world, bounds, modules.includes('plane') ? [90] : [0, 90]);
      this.hero = world.addCharacter({ moveset, ...this.spawn });
    } catch (error) {
      world.dispose();
      throw error;
    }
    this.camera = world.addCamera(this.hero);
    this.controls = new Controls(world, moveset);
    this.throwsCap = modules.includes('cap_throw');
    for (const [node, object] of modules.includes('interactions') ? this.level.objects : []) {
      if (['coin', 'ring'].includes(world.objectReport(object).type)) this.props.addCoin(object, node);
    }
    this.root.add(scene, this.props.root);
  }

  retune(moveset: Moveset): void {
    this.world.setMoveset(this.hero, moveset);
    this.controls.retune(moveset);
  }

  press(action: Exclude<Action, 'lunge' | 'restart'>, down: boolean): void {
    if (action === 'action') this.holdsAction = down;
    if (action === 'jump' || action === 'crouch' || action === 'action')
      this.controls.setButton(action, down);
    else if (action !== 'recentre') this.controls.setKey(action, down);
    else if (down) this.controls.recentre();
  }

  startLunge(move: Move): void {
    if (this.world.report(this.hero).grounded) this.lunge ??= { move, seconds: 0 };
  }

  advance(seconds: number): void {
    const { world, hero } = this;
    this.controls.drive(hero, this.camera, seconds);
    this.followLunge(seconds);
    world.advance(seconds, this.throwsCap ? { after: () => this.moveCap() } : undefined);

    const { position, up, planet } = world.report(hero);
    for (const event of world.events()) this.props.react(event, up);
    // A planet that pulls is always reached in the end.
    if (position.y < this.abyss && !planet.body) world.teleport(hero, this.spawn.position, this.spawn.facing);
  }

  /** Puts everything that is drawn where the world has it, between its last two ticks. */
  show(figure: Figure, lens: PerspectiveCamera, seconds: number): void {
    const { world, hero } = this;
    const { position, rotation } = world.pose(hero);
    const animation = world.animation(hero);
    const view = world.view(this.camera);
    this.level.update();
    this.props.update(seconds, this.cap);
    this.props.dropShadow(position, world.report(hero).up, animation.groundDistance);

    figure.root.position.copy(position);
    figure.root.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    figure.root.visible = view.rig !== 'first_person' && view.fade < hidingFade;
    figure.update(animation, seconds, this.lunge?.seconds);

    lens.position.copy(view.position);
    lens.up.copy(view.up);
    lens.lookAt(new Vector3().addVectors(view.position, view.forward));
    lens.quaternion.premultiply(new Quaternion(view.shake.x, view.shake.y, view.shake.z, view.shake.w));
    lens.fov = view.fieldOfView;
    lens.near = view.nearPlane;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.world.dispose();
  }

  /** The clip says how far to go on this frame, and the motor how far there is room to. */
  private followLunge(seconds: number): void {
    if (this.lunge && this.lunge.seconds >= this.lunge.move.clip.duration) this.lunge = undefined;
    if (!this.lunge) return;
    const { travel } = this.lunge.move;
    const before = travel(this.lunge.seconds);
    this.lunge.seconds += seconds;
    this.world.addRootMotion(this.hero, travel(this.lunge.seconds).sub(before));
  }

  private moveCap(): void {
    this.cap = this.world.moveCap(this.hero, this.cap, this.holdsAction);
    if (this.cap.touched) this.world.reportTouch(this.hero, 'cap');
  }
}
