// What each key and each button of a standard gamepad does, and what the help card calls it.

export type Direction = 'forward' | 'back' | 'left' | 'right';
export type Action = Direction | 'jump' | 'crouch' | 'action' | 'lunge' | 'recentre' | 'restart';
export type Device = 'keys' | 'pad' | 'touch';

/** Keys go by their places, so WASD is ZQSD on a French keyboard. */
export const bindings: Record<Action, { keys: string[]; pad: number[] }> = {
  forward: { keys: ['KeyW', 'ArrowUp'], pad: [12] },
  back: { keys: ['KeyS', 'ArrowDown'], pad: [13] },
  left: { keys: ['KeyA', 'ArrowLeft'], pad: [14] },
  right: { keys: ['KeyD', 'ArrowRight'], pad: [15] },
  jump: { keys: ['Space'], pad: [0] },
  crouch: { keys: ['ShiftLeft', 'KeyC'], pad: [1, 6] },
  action: { keys: ['KeyE'], pad: [2, 7] },
  lunge: { keys: ['KeyF'], pad: [3] },
  recentre: { keys: ['KeyQ'], pad: [4] },
  restart: { keys: ['KeyR'], pad: [8] },
};

export const actions = Object.keys(bindings) as Action[];

export const labels: Record<Device, Record<string, string | undefined>> = {
  keys: {
    move: 'WASD',
    look: 'Click',
    jump: 'Space',
    crouch: 'Shift',
    action: 'E',
    lunge: 'F',
    recentre: 'Q',
    restart: 'R',
  },
  pad: {
    move: 'Left stick',
    look: 'Right stick',
    jump: 'A',
    crouch: 'B',
    action: 'X',
    lunge: 'Y',
    recentre: 'LB',
    restart: 'Back',
  },
  touch: { look: 'Drag the scene' },
};
