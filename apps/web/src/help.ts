// The card that names the controls of the device in use, and says how the preset's moves are done.
import { type Device, labels } from './bindings.js';
import { find, make } from './elements.js';

/** Each is shown if a module's name matches. A word after @ is a button. */
const recipes = [
  [/jump_chain|triple_jump/, 'triple jump', 'run, @jump ×3'],
  [/long_jump/, 'long jump', 'run, @crouch @jump'],
  [/backflip/, 'backflip', 'hold @crouch, @jump'],
  [/wall_jump|wall_kick/, 'wall jump', '@jump at a wall'],
  [/ground_pound/, 'ground pound', '@crouch in the air'],
  [/^dive/, 'dive', '@crouch @action in the air'],
  [/sm64_dive/, 'dive', 'run, @action'],
  [/^slide/, 'slide', 'run, @crouch'],
  [/strafe_air/, 'gain speed', 'strafe into a turn in the air'],
  [/sonic_roll/, 'roll', 'run, let go, @crouch'],
  [/spindash/, 'spindash', 'hold @crouch @jump'],
  [/peel_out/, 'peel-out', 'hold @action @jump'],
  [/drop_dash/, 'drop dash', 'hold @jump again in the air'],
] as const;

export function showHelp(device: Device, modules: string[]): void {
  const row = (term: string, steps: string) => [
    make('dt', {}, term),
    make(
      'dd',
      {},
      ...steps
        .split(/@(\w+)/)
        .map((part, index) => (index % 2 ? make('kbd', {}, labels[device][part] ?? part) : part)),
    ),
  ];
  const moves = recipes.filter(([pattern]) => modules.some((module) => pattern.test(module)));
  find('bindings').replaceChildren(...Object.keys(labels[device]).flatMap((name) => row(name, `@${name}`)));
  find('moves').replaceChildren(...moves.flatMap(([, name, steps]) => row(name, steps)));
}
