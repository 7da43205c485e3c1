// Which clip shows what the character is doing. A row lists clip names, and the first that the model has is played.
// The first of each row is the lamb's; the rest are what other people's models tend to call it.
import type { Animation } from 'gambol';
import type { AnimationClip } from 'three';

const standing = ['idle', 'stand', 'survey'];
const running = ['run', 'jog', 'sprint', 'walk'];
const jumping = ['jump', 'rise', 'fall', 'air', ...running];
const falling = ['fall', 'air', ...jumping];

/** For states that look unlike their generic animation. */
const byState: Record<string, string[] | undefined> = {
  second_jump: ['soar'],
  double_jump: ['soar'],
  pad_bounce: ['soar'],
  air_jump: ['flip'],
  pound_landing: ['slide'],
};

/** For every other state, those of modules that are yet to be written included. */
const byAnimation: Partial<Record<Animation, string[]>> = {
  run: running,
  crouch: ['crouch', 'sneak', 'duck'],
  crawl: ['crawl', 'crouch', ...running],
  land: ['land'],
  get_up: ['land'],
  skid: ['skid'],
  slide: ['slide', 'crouch'],
  seat_slide: ['slide', 'sit'],
  belly_slide: ['dive', 'slide'],
  roll: ['roll', ...running],
  dash: ['dash', ...running],
  rise: jumping,
  fall: falling,
  leap: ['soar', ...jumping],
  glide: ['soar', ...falling],
  flip: ['flip', ...jumping],
  backflip: ['backflip', 'flip', ...jumping],
  side_flip: ['cartwheel', 'flip', ...jumping],
  spin: ['spin', ...jumping],
  pound: ['pound', ...falling],
  dive: ['dive', ...falling],
  fly: ['dive', 'fly', ...falling],
  swim: ['swim', ...running],
  hang: ['hang', 'climb'],
  wall_slide: ['hang', ...falling],
  climb: ['climb', ...jumping],
  ladder: ['climb'],
  pole: ['climb'],
  punch: ['punch', 'attack'],
  toss: ['punch', 'throw', 'attack'],
  kick: ['kick', 'attack'],
  sweep: ['spin', 'kick', 'attack'],
  hurt: ['hurt', 'hit'],
  knocked_down: ['hurt', 'hit', 'death'],
  cheer: ['soar', 'cheer', 'dance'],
};

/** The root-motion move: the first of these whose root travels. */
export const rootMotionNames = ['headbutt', 'lunge', 'dodge', 'roll', 'attack'];

export const walkNames = ['walk'];

export const namesFor = (state: string, animation: Animation) => [
  ...(byState[state] ?? []),
  ...(byAnimation[animation] ?? []),
  ...standing,
];

/** Of the clips with a word that starts with a name, such as "Armature|Running" for "run", the most plainly named. */
export function findClip(clips: AnimationClip[], names: string[]): AnimationClip | undefined {
  const wordsOf = (clip: AnimationClip) =>
    clip.name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .split(/[^a-z]+/);
  const plainestFirst = [...clips].sort((a, b) => a.name.length - b.name.length);
  return names.flatMap((name) =>
    plainestFirst.filter((clip) => wordsOf(clip).some((word) => word.startsWith(name))),
  )[0];
}
