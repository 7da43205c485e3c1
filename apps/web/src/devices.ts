// Passes on what the keyboard, the mouse, gamepads and fingers do. gambol's Controls makes a tick's input of it.
import type { Vec2 } from 'gambol';

import { type Action, actions, bindings, type Device } from './bindings.js';
import { find } from './elements.js';

export interface Player {
  press(action: Action, down: boolean): void;
  setSticks(move: Vec2, look: Vec2): void;
  moveMouse(travel: Vec2): void;
}

const atRest = { x: 0, y: 0 };
/** A thumb has less room than a mouse, so each of its pixels counts for more. */
const fingerGain = 3;
/** A pad's stick that is further out than this is in a hand, and not just drifting. */
const deliberateDeflection = 0.5;

/** Whether the page's own control needs this key: a field takes all, and the rest take those that work them. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || target.matches('body, canvas')) return false;
  return target.matches('select, [type=text], [type=search]') || !/^(Key|Shift)/.test(code);
}

export class Devices {
  /** The keys, buttons and fingers that are down. An action is held until the last of its own lets go. */
  private readonly held = new Map<string, Action>();
  private thumb = atRest;

  constructor(
    private readonly player: Player,
    private readonly use: (device: Device) => void,
  ) {
    this.listenToKeys();
    this.listenToScene(find('scene'));
    this.listenToStick(find('stick'));
    for (const button of find('touch').querySelectorAll('button')) this.listenToButton(button);
  }

  /** A browser tells nothing of a pad until it is asked, so call this on every frame. */
  poll(): void {
    // A page that is not served securely may have no pads at all.
    const pads = 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    for (const action of actions) {
      const down = pads.some(({ buttons }) => bindings[action].pad.some((index) => buttons[index]?.pressed));
      this.hold(`pad ${action}`, action, down);
      if (down) this.use('pad');
    }
    const furthest = (axis: number) =>
      pads
        .map(({ axes }) => ({ x: axes[axis] ?? 0, y: -(axes[axis + 1] ?? 0) }))
        .reduce((a, b) => (Math.hypot(a.x, a.y) > Math.hypot(b.x, b.y) ? a : b), atRest);
    const move = furthest(0);
    if (Math.hypot(move.x, move.y) > deliberateDeflection) this.use('pad');
    this.player.setSticks(this.thumb === atRest ? move : this.thumb, furthest(2));
  }

  /** Tells a new game which way the player is already steering. */
  repeat(): void {
    for (const action of this.held.values()) {
      if (['forward', 'back', 'left', 'right'].includes(action)) this.player.press(action, true);
    }
  }

  private hold(source: string, action: Action, down: boolean): void {
    const isHeld = () => [...this.held.values()].includes(action);
    const was = isHeld();
    if (down) this.held.set(source, action);
    else this.held.delete(source);
    if (isHeld() !== was) this.player.press(action, !was);
  }

  private listenToKeys(): void {
    onkeydown = onkeyup = (event: KeyboardEvent) => {
      const down = event.type === 'keydown';
      const action = actions.find((name) => bindings[name].keys.includes(event.code));
      if (!action || (down && (event.ctrlKey || event.metaKey || event.altKey || isForControl(event))))
        return;
      this.hold(event.code, action, down);
      if (!down) return;
      event.preventDefault();
      this.use('keys');
    };
    // No release arrives once the window has lost the focus.
    onblur = () => this.held.forEach((action, source) => this.hold(source, action, false));
  }

  /** A drag turns the view, and so does a mouse once a click has captured it. */
  private listenToScene(scene: HTMLElement): void {
    const dragging = new Map<number, PointerEvent>();
    scene.onpointerdown = (event) => {
      dragging.set(event.pointerId, event);
      if (event.pointerType !== 'mouse') this.use('touch');
      // A frame that may not capture the mouse refuses, and leaves the drag.
      else if (event.button === 0) scene.requestPointerLock()?.catch(() => undefined);
    };
    scene.onpointermove = (event) => {
      const last = dragging.get(event.pointerId);
      if (document.pointerLockElement === scene) {
        this.player.moveMouse({ x: event.movementX, y: -event.movementY });
      } else if (last) {
        const gain = event.pointerType === 'mouse' ? 1 : fingerGain;
        this.player.moveMouse({ x: gain * (event.x - last.x), y: gain * (last.y - event.y) });
        dragging.set(event.pointerId, event);
      }
    };
    scene.onpointerup = scene.onpointerleave = (event) => dragging.delete(event.pointerId);
    scene.oncontextmenu = find('touch').oncontextmenu = (event) => event.preventDefault();
  }

  private listenToStick(stick: HTMLElement): void {
    const setThumb = (thumb: Vec2) => {
      this.thumb = thumb;
      (stick.firstElementChild as HTMLElement).style.translate = `${75 * thumb.x}% ${-75 * thumb.y}%`;
    };
    stick.onpointerdown = stick.onpointermove = (event) => {
      if (event.type === 'pointerdown') stick.setPointerCapture(event.pointerId);
      if (!stick.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = stick.getBoundingClientRect();
      const [x, y] = [event.x - left - width / 2, top + width / 2 - event.y];
      // It is at full stretch before the thumb reaches the rim.
      const reach = Math.max(Math.hypot(x, y), width / 3);
      setThumb({ x: x / reach, y: y / reach });
    };
    stick.onlostpointercapture = () => setThumb(atRest);
  }

  private listenToButton(button: HTMLElement): void {
    button.onpointerdown =
      button.onpointerup =
      button.onpointerleave =
        (event) => {
          const down = button.classList.toggle('held', event.type === 'pointerdown');
          this.hold(`finger ${button.dataset.action}`, button.dataset.action as Action, down);
        };
  }
}
