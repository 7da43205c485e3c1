// Joins the game, the picture, the devices and the panels, and keeps what the player has chosen.
import { Moveset } from 'gambol';
import type { Object3D } from 'three';

import type { Action, Device } from './bindings.js';
import { rootMotionNames } from './clips.js';
import { island } from './courses/island.js';
import { lane } from './courses/lane.js';
import { planets } from './courses/planets.js';
import { Devices } from './devices.js';
import { find, make, reasonOf, say } from './elements.js';
import { Figure } from './figure.js';
import { dress, isModel, mainFileOf, read } from './files.js';
import { Game, modulesOf } from './game.js';
import { showHelp } from './help.js';
import { Panel } from './panel.js';
import { discard, Stage } from './stage.js';
import { Tuning } from './tuning.js';

const courses = { island: island(), lane: lane(), planets: planets() };

function courseFor(moveset: Moveset): Object3D {
  const modules = modulesOf(moveset);
  if (modules.includes('plane')) return courses.lane;
  return modules.includes('surface_gravity') ? courses.planets : courses.island;
}

export class Page {
  game: Game;
  figure: Figure;
  private tuning: Tuning;
  /** Each preset keeps its changes while another is played. */
  private readonly tunings = new Map<string, Tuning>();
  private readonly stage = new Stage(find('scene', HTMLCanvasElement));
  private readonly panel: Panel;
  private readonly devices: Devices;
  private ownLevel?: Object3D;
  private device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';

  constructor(
    private readonly lamb: Figure,
    preset: string,
  ) {
    this.figure = lamb;
    this.tuning = this.tuningOf(preset);
    this.game = new Game(courseFor(this.tuning.base), this.tuning.moveset);
    this.panel = new Panel(this.tuning, (moveset) => {
      this.game.retune(moveset);
      this.fitFigure(moveset);
    });
    this.devices = new Devices(
      {
        press: (action, down) => this.press(action, down),
        setSticks: (move, look) => {
          this.game.controls.setStick(move.x, move.y);
          this.game.controls.setLook(look.x, look.y);
        },
        moveMouse: ({ x, y }) => this.game.controls.moveMouse(x, y),
      },
      (device) => device !== this.device && this.useDevice(device),
    );
    find('preset').append(...Moveset.presets().map((name) => make('option', {}, name)));
    find('help', HTMLDetailsElement).open = this.device !== 'touch';
    this.present();
  }

  frame(seconds: number): void {
    this.devices.poll();
    const { game, figure, stage } = this;
    game.advance(seconds);
    game.show(figure, stage.camera, seconds);
    stage.draw(figure.root.position);

    const { state, velocity } = game.world.report(game.hero);
    find('coins').textContent = game.props.coinCount;
    find('state').textContent = state.replaceAll('_', ' ');
    find('speed').textContent = `${Math.hypot(velocity.x, velocity.y, velocity.z).toFixed(1)} m/s`;
  }

  choosePreset(preset: string): void {
    this.play(this.tuningOf(preset), this.ownLevel);
  }

  /** Takes a level or a model. If it cannot, it says why, and play goes on as it was. */
  async open(files: File[]): Promise<void> {
    const main = mainFileOf(files) ?? files[0];
    try {
      if (!mainFileOf(files)) throw new Error('it is not a .glb, .gltf or .obj file');
      say(`Reading ${main.name}…`);
      const loaded = await read(main, files);
      if (isModel(loaded)) {
        this.wear(new Figure(loaded));
        say(`${main.name} is the figure. Clips: ${loaded.animations.length}.`);
      } else {
        this.play(this.tuning, dress(loaded.scene));
        say([`${main.name} is the level`, ...this.game.level.doubts.slice(0, 3)].join('. ') + '.');
      }
    } catch (error) {
      say(`${main.name} cannot be used: ${reasonOf(error)}`, 'error');
    }
  }

  /** Goes back to the page's own course and figure. */
  close(): void {
    this.wear(this.lamb);
    this.play(this.tuning, undefined);
    say('');
  }

  private tuningOf(preset: string): Tuning {
    const tuning = this.tunings.get(preset) ?? new Tuning(preset);
    this.tunings.set(preset, tuning);
    return tuning;
  }

  /** The new game is made first, so that a failure leaves the old one. */
  private play(tuning: Tuning, level: Object3D | undefined): void {
    const game = new Game(level ?? courseFor(tuning.base), tuning.moveset);
    this.game.dispose();
    if (this.ownLevel && this.ownLevel !== level) discard(this.ownLevel);
    [this.game, this.tuning, this.ownLevel] = [game, tuning, level];
    this.devices.repeat();
    this.present();
  }

  private wear(figure: Figure): void {
    discard(this.figure.root);
    this.figure = figure;
    this.present();
  }

  private present(): void {
    const { game, figure, tuning, ownLevel } = this;
    this.stage.scene.add(game.root, figure.root);
    this.stage.setSky(!ownLevel && courseFor(tuning.base) === courses.planets);
    this.fitFigure(tuning.moveset);
    this.panel.show(tuning);
    this.useDevice(this.device);
    find('preset', HTMLSelectElement).value = tuning.preset;
    find('home').hidden = !ownLevel && figure === this.lamb;
  }

  private fitFigure(moveset: Moveset): void {
    this.figure.fitTo(moveset.get('motor.height') * moveset.get('motor.scale'));
  }

  private useDevice(device: Device): void {
    document.body.dataset.device = this.device = device;
    showHelp(device, modulesOf(this.tuning.base));
  }

  private press(action: Action, down: boolean): void {
    if (action !== 'lunge' && action !== 'restart') this.game.press(action, down);
    else if (!down) return;
    else if (action === 'restart') this.play(this.tuning, this.ownLevel);
    else if (this.figure.move) this.game.startLunge(this.figure.move);
    else say(`This model has no clip that travels and is named one of: ${rootMotionNames.join(', ')}.`);
  }
}
