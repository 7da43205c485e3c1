// Loads gambol and the lamb, wires up the top bar, and runs the frames.
import { init, Moveset } from 'gambol';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

import { find, reasonOf, say } from './elements.js';
import { Figure } from './figure.js';
import lambUrl from './lamb.glb?url';
import { Page } from './page.js';

/** As the world does, the figure and the lunge drop the rest of a longer frame. */
const longestFrame = 0.25;

function listenToBar(page: Page): void {
  const [preset, picker] = [find('preset', HTMLSelectElement), find('files', HTMLInputElement)];
  const open = (files: FileList | null | undefined) => files?.length && void page.open([...files]);
  preset.onchange = () => {
    page.choosePreset(preset.value);
    history.replaceState(null, '', `#${preset.value}`);
    find('scene').focus();
  };
  find('open').onclick = () => picker.click();
  find('home').onclick = () => page.close();
  picker.onchange = () => {
    open(picker.files);
    picker.value = '';
  };
  ondragover =
    ondragleave =
    ondrop =
      (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        document.body.classList.toggle('dropping', event.type === 'dragover');
        if (event.type === 'drop') open(event.dataTransfer.files);
      };
  // After a click, Space should jump, and not work the same control again.
  onclick = ({ target, detail }) => {
    if (detail > 0 && (target as Element).matches('button, summary, [type=range]')) find('scene').focus();
  };
}

async function start(): Promise<void> {
  const [lamb] = await Promise.all([new GLTFLoader().loadAsync(lambUrl), init()]);
  const page = new Page(
    new Figure(lamb),
    Moveset.presets().find((name) => `#${name}` === location.hash) ?? 'odyssey',
  );
  listenToBar(page);
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    page.frame(Math.min((now - (last ?? now)) / 1000, longestFrame));
    last = now;
    requestAnimationFrame(frame);
  });
  say('');
  Object.assign(window, { page }); // For the browser's console.
}

addEventListener('error', ({ message }) => say(`The page has met an error: ${message}`, 'error'));
start().catch((error: unknown) => say(`The page cannot start: ${reasonOf(error)}`, 'error'));
