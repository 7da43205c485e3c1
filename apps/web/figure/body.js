// The lamb's bones and shapes, in metres, as it stands facing +Z. Its left is +X.

const colours = {
  wool: '#fffaf0',
  face: '#f0c49a',
  limb: '#54404c',
  pink: '#ff9aa5',
  scarf: '#e8382f',
  shoe: '#2a6be0',
  eye: '#1d1620',
};

/** Calls `make` for the left and the right, with the bones' suffix and the sign of X. */
const bothSides = (make) => [...make('L', 1), ...make('R', -1)];

/** Each is a name, a parent and a place. The hips are in the middle, so that a somersault turns about them. */
export const bones = [
  ['root', undefined, [0, 0, 0]],
  ['hips', 'root', [0, 0.7, 0]],
  ['head', 'hips', [0, 1.05, 0]],
  ['scarf', 'hips', [0, 1.04, -0.2]],
  ['scarfEnd', 'scarf', [0, 1.04, -0.45]],
  ...bothSides((side, x) => [
    [`ear${side}`, 'head', [0.2 * x, 1.36, -0.01]],
    [`arm${side}`, 'hips', [0.27 * x, 0.92, 0]],
    [`elbow${side}`, `arm${side}`, [0.37 * x, 0.75, 0]],
    [`leg${side}`, 'hips', [0.12 * x, 0.54, 0]],
    [`knee${side}`, `leg${side}`, [0.12 * x, 0.3, 0]],
  ]),
];

/** The skin: tubes that run from `from` through the second bone's place to `to`, and bend there. */
export const tubes = [
  {
    colour: colours.scarf,
    bones: ['scarf', 'scarfEnd'],
    from: [0, 1.04, -0.15],
    to: [0, 1.04, -0.72],
    radii: [0.075, 0.022],
  },
  ...bothSides((side, x) => [
    {
      colour: colours.limb,
      bones: [`arm${side}`, `elbow${side}`],
      from: [0.24 * x, 0.97, 0],
      to: [0.47 * x, 0.58, 0],
      radii: [0.048, 0.048],
    },
    {
      colour: colours.limb,
      bones: [`leg${side}`, `knee${side}`],
      from: [0.12 * x, 0.6, 0],
      to: [0.12 * x, 0.06, 0],
      radii: [0.058, 0.058],
    },
  ]),
];

const ball = (bone, colour, place, radii) => ({
  bone,
  colour,
  place,
  radii: Array.isArray(radii) ? radii : [radii, radii, radii],
});

/** A ring of curls about an upright axis. */
function curls(bone, count, [y, z], reach, radius, start = 0) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + start)) / count;
    return ball(bone, colours.wool, [reach * Math.sin(angle), y, z + reach * Math.cos(angle)], radius);
  });
}

/** What the bones carry whole. All share one mesh, which keeps the file small. */
export const balls = [
  ...curls('hips', 6, [0.88, 0], 0.15, 0.14),
  ...curls('hips', 8, [0.73, 0], 0.19, 0.15, 0.5),
  ...curls('hips', 6, [0.59, 0], 0.14, 0.14),
  ball('hips', colours.wool, [0, 0.62, -0.34], 0.09),
  ball('hips', colours.scarf, [0, 1.03, 0], [0.23, 0.075, 0.23]),

  ball('head', colours.face, [0, 1.28, 0.03], [0.235, 0.22, 0.225]),
  ball('head', colours.face, [0, 1.2, 0.18], [0.135, 0.1, 0.125]),
  ball('head', colours.limb, [0, 1.24, 0.295], [0.04, 0.026, 0.022]),
  ...curls('head', 5, [1.46, 0], 0.12, 0.105),
  ball('head', colours.wool, [0, 1.51, 0], 0.1),
  ball('head', colours.wool, [0, 1.22, -0.14], 0.13),
  ...bothSides((side, x) => [
    ball('head', colours.wool, [0.09 * x, 1.34, -0.12], 0.13),
    ball('head', colours.eye, [0.098 * x, 1.325, 0.218], [0.036, 0.052, 0.025]),
    ball('head', colours.wool, [0.108 * x, 1.347, 0.237], 0.012),
    ball('head', colours.pink, [0.165 * x, 1.235, 0.165], [0.04, 0.03, 0.03]),
    ball(`ear${side}`, colours.limb, [0.33 * x, 1.36, -0.01], [0.15, 0.068, 0.035]),
    ball(`ear${side}`, colours.pink, [0.34 * x, 1.36, 0.008], [0.105, 0.042, 0.025]),
    ball(`elbow${side}`, colours.face, [0.47 * x, 0.58, 0], 0.075),
    ball(`knee${side}`, colours.shoe, [0.12 * x, 0.075, 0.05], [0.095, 0.08, 0.16]),
  ]),
];
