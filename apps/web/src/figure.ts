// Poses a skinned model from gambol's animation outputs. Clips do not run by themselves: each frame sets their times.
import type { AnimationState } from 'gambol';
import { type AnimationAction, type AnimationClip, AnimationMixer, Box3, Group, MathUtils } from 'three';

import { findClip, namesFor, rootMotionNames, walkNames } from './clips.js';
import { type Loaded, meshesOf } from './files.js';
import { takeTravel, type Travel } from './travel.js';

/** The time in which a clip fades to a weight that cannot be seen. */
const [fadeSeconds, unseenWeight] = [0.25, 0.01];
/** Between these speeds, in heights a second, a walk blends into a run. */
const [fullWalk, fullRun] = [1, 3];

/** A clip that carries the model along, and how far, in metres. */
export interface Move {
  clip: AnimationClip;
  travel: Travel;
}

export class Figure {
  /** Takes the character's pose. */
  readonly root = new Group();
  /** The root-motion move, if the model has one. */
  readonly move?: Move;
  /** Within this the model is one unit high, with its feet at the origin. */
  private readonly fitted = new Group();
  private readonly mixer: AnimationMixer;
  private readonly clips: AnimationClip[];
  private readonly chosen = new Map<string, AnimationClip | undefined>();
  private readonly playing = new Set<AnimationAction>();

  constructor({ scene, animations }: Loaded) {
    scene.updateMatrixWorld(true);
    const bounds = new Box3().setFromObject(scene, true);
    const height = bounds.max.y - bounds.min.y;
    if (!(height > 0 && height < Infinity)) throw new Error('its model has no height');
    const sized = new Group().add(scene);
    sized.scale.setScalar(1 / height);
    sized.position.y = -bounds.min.y / height;
    sized.updateMatrixWorld(true);

    const travels = new Map(animations.map((clip) => [clip, takeTravel(clip, scene)]));
    const clip = findClip(
      animations.filter((one) => travels.get(one)),
      rootMotionNames,
    );
    const travel = clip && travels.get(clip);
    if (travel) this.move = { clip, travel: (seconds) => travel(seconds).multiply(this.fitted.scale) };

    for (const mesh of meshesOf(scene)) Object.assign(mesh, { castShadow: true, frustumCulled: false });
    this.root.add(this.fitted.add(sized));
    this.mixer = new AnimationMixer(scene);
    this.clips = animations;
  }

  /** The name of the clip that shows most. */
  get showing(): string | undefined {
    return [...this.playing].sort((a, b) => b.weight - a.weight)[0]?.getClip().name;
  }

  fitTo(height: number): void {
    this.fitted.scale.setScalar(height);
  }

  /** `moveSeconds` is how long the root-motion move has run, if it is running. */
  update(state: AnimationState, seconds: number, moveSeconds?: number): void {
    const wanted = new Map<AnimationAction, number>();
    const want = (clip: AnimationClip | undefined, time: number, weight = 1) => {
      if (!clip || weight === 0) return;
      const action = this.mixer.clipAction(clip).play();
      action.time = time;
      action.timeScale = 0;
      wanted.set(action, weight + (wanted.get(action) ?? 0));
    };
    const clip = this.clipFor(namesFor(state.state, state.animation));
    if (this.move && moveSeconds !== undefined) {
      want(this.move.clip, Math.min(moveSeconds, this.move.clip.duration));
    } else if (clip && state.animation === 'run') {
      // The stride's phase goes by the ground that the feet cover, so both gaits keep step with it and each other.
      const walk = this.clipFor(walkNames) ?? clip;
      const haste = MathUtils.smoothstep(state.groundSpeed / this.fitted.scale.y, fullWalk, fullRun);
      want(clip, state.stridePhase * clip.duration, haste);
      want(walk, state.stridePhase * walk.duration, 1 - haste);
    } else if (clip) {
      const standing = clip === this.clipFor(namesFor('', 'idle'));
      want(clip, standing ? state.seconds % (clip.duration || 1) : state.progress * clip.duration);
    }
    this.fade(wanted, seconds);
    this.fitted.rotation.z = MathUtils.degToRad(state.lean.x);
  }

  private clipFor(names: string[]): AnimationClip | undefined {
    const key = String(names);
    if (!this.chosen.has(key)) this.chosen.set(key, findClip(this.clips, names));
    return this.chosen.get(key);
  }

  /** Eases every weight toward what is wanted by the same share, so that they keep adding up to 1. */
  private fade(wanted: Map<AnimationAction, number>, seconds: number): void {
    const share = this.playing.size === 0 ? 1 : 1 - unseenWeight ** (seconds / fadeSeconds);
    for (const action of wanted.keys()) {
      if (!this.playing.has(action)) this.playing.add(Object.assign(action, { weight: 0 }));
    }
    for (const action of this.playing) {
      action.weight = MathUtils.lerp(action.weight, wanted.get(action) ?? 0, share);
      if (action.weight < unseenWeight && !wanted.has(action)) this.playing.delete(action.stop());
    }
    this.mixer.update(0);
  }
}
