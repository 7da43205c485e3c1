// The lamb's clips. Each is a pose as a function of its progress, from 0 to 1, which is sampled into keys.
//
// A pose gives a bone's turn in degrees about X, Y and Z: a positive X tips the body forward and swings a limb back,
// and a positive Z lifts a limb outward. `arm` stands for `armL` and `armR`, and so on, and the right is mirrored.
// `lift` raises the hips, and `travel` carries the root forward.

const wave = (t, cycles = 1) => Math.sin(2 * Math.PI * cycles * t);
const arch = (t) => Math.sin(Math.PI * t);
const ease = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));

/** A whole turn that is over by four fifths of the clip, which leaves time to find the ground. */
const stunt = (t) => 360 * ease(t / 0.8);
const tuck = (amount) => ({
  leg: [-115 * amount],
  knee: [125 * amount],
  arm: [-60 * amount],
  elbow: [-70 * amount],
  head: [35 * amount],
});
const squat = (amount) => ({
  lift: -0.3 * amount,
  hips: [28 * amount],
  head: [-22 * amount],
  leg: [-95 * amount],
  knee: [115 * amount],
});
const streaming = (t, droop = 0) => ({
  scarf: [droop + 10 * wave(t, 2)],
  scarfEnd: [-25 * wave(t + 0.12, 2)],
});

/** The left foot comes down at 0 and the right at 0.5, as gambol's stride has them. */
function gait(t, swing) {
  const side = (name, phase) => ({
    [`leg${name}`]: [-swing * wave(phase + 0.3) - swing / 4],
    [`knee${name}`]: [swing * (0.9 - 0.85 * wave(phase - 0.06))],
    [`arm${name}`]: [swing * wave(phase + 0.3)],
  });
  return { ...side('L', t), ...side('R', t + 0.5), elbow: [-1.3 * swing] };
}

const clip = (seconds, keys, pose) => ({
  seconds,
  keys,
  pose: (t) => ({ scarf: [-55], scarfEnd: [-25], ear: [0, 0, -25], ...pose(t) }),
});
const still = (pose) => clip(1, 2, () => pose);

export const clips = {
  idle: clip(3, 9, (t) => ({
    lift: -0.008 + 0.008 * wave(t, 2),
    head: [0, 12 * wave(t), 4 * wave(t)],
    ear: [0, 0, -25 + 7 * wave(t, 2)],
    arm: [0, 0, -6],
    elbow: [-15],
  })),
  walk: clip(1, 9, (t) => ({
    ...gait(t, 30),
    lift: -0.015 - 0.015 * wave(t + 0.125, 2),
    hips: [4, -6 * wave(t + 0.25)],
  })),
  run: clip(0.6, 9, (t) => ({
    ...gait(t, 60),
    ...streaming(t),
    lift: 0.01 - 0.045 * wave(t, 2),
    hips: [16, -10 * wave(t + 0.25)],
    head: [-12, 8 * wave(t + 0.25)],
    ear: [0, 35, -10 - 18 * wave(t, 2)],
  })),
  crouch: clip(1, 5, (t) => ({
    ...squat(1),
    legL: [-95 - 15 * wave(t)],
    legR: [-95 + 15 * wave(t)],
    arm: [-30],
    elbow: [-70],
  })),
  land: clip(0.4, 3, (t) => ({
    ...squat(0.8 * (1 - ease(1.6 * t))),
    arm: [0, 0, 35 * (1 - t)],
    ear: [0, 0, -60 + 35 * t],
  })),
  skid: still({
    lift: -0.12,
    hips: [-24],
    legL: [-30],
    legR: [-10],
    kneeR: [70],
    arm: [-30, 0, 55],
    scarf: [60],
    ear: [0, -30, 10],
  }),
  slide: still({
    lift: -0.4,
    hips: [-45],
    head: [35],
    leg: [-48, 0, 10],
    arm: [30, 0, 45],
    scarf: [50],
    ear: [0, 40, 10],
  }),

  jump: clip(0.4, 3, (t) => ({
    legL: [-80 + 20 * t],
    kneeL: [95],
    legR: [20],
    kneeR: [20 + 20 * t],
    armL: [35],
    armR: [-165 + 25 * t, 0, -10],
    head: [-14],
    ear: [0, 0, -60 + 45 * t],
    scarf: [-65 + 45 * t],
  })),
  fall: clip(0.5, 3, (t) => ({
    legL: [-40 + 15 * t, 0, 8],
    kneeL: [55],
    legR: [5, 0, 8],
    kneeR: [35],
    arm: [0, 0, 55 + 50 * t],
    head: [12],
    ear: [0, 0, 50 * t],
    scarf: [55 * t],
    scarfEnd: [20],
  })),
  soar: still({
    legL: [-65],
    legR: [55],
    kneeR: [25],
    arm: [15, 0, 80],
    head: [-12],
    ear: [0, 25, 15],
    scarf: [-10],
  }),
  flip: clip(0.8, 11, (t) => ({ ...tuck(arch(t) ** 0.5), hips: [stunt(t)] })),
  backflip: clip(0.8, 11, (t) => ({
    hips: [-stunt(t)],
    head: [-25],
    arm: [0, 0, 110],
    leg: [20],
    knee: [60 * arch(t)],
  })),
  cartwheel: clip(0.8, 11, (t) => ({ hips: [0, 0, stunt(t)], arm: [0, 0, 100], leg: [0, 0, 35] })),
  spin: clip(0.4, 5, (t) => ({
    hips: [0, 360 * t],
    arm: [0, 0, 60],
    legL: [-35],
    kneeL: [80],
    ear: [0, 0, 10],
    scarf: [0, -40],
  })),
  roll: clip(0.4, 5, (t) => ({ ...tuck(1), head: [65], lift: -0.2, hips: [360 * t], scarfEnd: [-45] })),
  pound: clip(0.4, 11, (t) => ({
    hips: [stunt(t)],
    lift: -0.25 * t,
    leg: [-85, 0, 20],
    arm: [0, 0, 110 * t],
    ear: [0, 0, 50 * t],
    scarf: [70 * t],
  })),
  dive: still({
    lift: -0.35,
    hips: [82],
    head: [-55],
    arm: [-165, 0, -10],
    leg: [10],
    knee: [20],
    scarf: [-70],
    ear: [0, 50, 0],
  }),
  swim: clip(1, 5, (t) => ({
    hips: [70],
    head: [-50],
    arm: [-90, 0, 30 + 50 * wave(t)],
    legL: [25 * wave(t)],
    legR: [-25 * wave(t)],
  })),
  hang: still({ arm: [-155], legL: [-25], kneeL: [45], head: [-20] }),
  climb: clip(1, 5, (t) => ({
    armL: [-130 - 30 * wave(t)],
    armR: [-130 + 30 * wave(t)],
    legL: [-55 + 30 * wave(t)],
    legR: [-55 - 30 * wave(t)],
    knee: [75],
  })),
  punch: clip(0.3, 4, (t) => ({
    hips: [6, 35 * arch(t)],
    armR: [-100 * arch(t) ** 0.5],
    armL: [25],
    elbowL: [-100],
    legL: [-20],
    legR: [15],
  })),
  kick: clip(0.3, 4, (t) => ({ hips: [-20 * arch(t)], legR: [-100 * arch(t)], arm: [15, 0, 45] })),
  hurt: still({
    hips: [-32],
    head: [-15],
    leg: [-35, 0, 15],
    knee: [30],
    arm: [-70, 0, 30],
    ear: [0, -40, 30],
  }),

  // The root-motion move. It gathers itself, springs 3 m with its head down, and straightens up.
  headbutt: clip(0.7, 11, (t) => {
    const spring = ease((t - 0.15) / 0.65);
    const bow = ease(t / 0.25) - ease((t - 0.7) / 0.3);
    return {
      travel: 3 * spring,
      lift: -0.15 * bow + 0.25 * arch(spring),
      hips: [65 * bow],
      head: [15 * bow],
      arm: [45 * bow],
      leg: [-70 * bow + 75 * arch(spring)],
      knee: [45 * bow],
      ear: [50 * bow, 0, -25],
    };
  }),
};
