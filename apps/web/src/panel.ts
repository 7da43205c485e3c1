// The tuning panel. Its rows are made from the moveset's description of itself, so it names no property.
import type { Moveset, Property } from 'gambol';
import { MathUtils } from 'three';

import { find, make, reasonOf, say } from './elements.js';
import type { Tuning } from './tuning.js';

const rounded = (value: number, digits: number) => Number(value.toPrecision(digits));
const words = (name: string) => name.replace(/[_.]/g, ' ');

/** A range can be far wider than what plays well, so a slider goes to a few times the preset's value. */
function sliderFor({ name, lowest, highest }: Property, around: number): HTMLInputElement {
  const reach = 4 * Math.abs(around) || Math.min(highest - lowest, 20);
  const [min, max] = [Math.max(lowest, -reach), Math.min(highest, reach)].map(String);
  return make('input', { type: 'range', min, max, step: 'any', ariaLabel: name });
}

function fieldFor({ kind, choices, name }: Property): HTMLInputElement | HTMLSelectElement {
  if (kind !== 'choice' && kind !== 'flag')
    return make('input', { type: 'text', id: name, spellcheck: false });
  const options = kind === 'flag' ? ['false', 'true'] : choices;
  return make('select', { id: name }, ...options.map((option) => make('option', {}, option)));
}

export class Panel {
  private readonly search = find('search', HTMLInputElement);

  /** `apply` gives the game a moveset, or throws if the game refuses it. */
  constructor(
    private tuning: Tuning,
    private readonly apply: (moveset: Moveset) => void,
  ) {
    this.search.oninput = () => this.list();
    find('tune').onclick = () => {
      const opening = find('tuning').hidden === true;
      find('tuning').hidden = !opening;
      find('tune').ariaExpanded = String(opening);
    };
    find('reset').onclick = () => {
      this.take(this.tuning.base);
      this.list();
    };
    find('copy').onclick = () => void this.copy();
  }

  show(tuning: Tuning): void {
    this.tuning = tuning;
    this.list();
    this.showChanges();
  }

  /** A module's rows are made when it is opened, since a preset can have many hundreds. */
  private list(): void {
    const wanted = words(this.search.value).toLowerCase().trim();
    const open = [...find('modules').querySelectorAll<HTMLElement>('[open]')].map(
      ({ dataset }) => dataset.module,
    );
    const { modules, properties } = this.tuning.moveset.describe();
    const rank = ({ name }: { name: string }) => (words(name).includes(wanted) ? 0 : 1);
    modules.sort((a, b) => rank(a) - rank(b));
    const folds = modules.flatMap(({ name, summary }) => {
      const own = properties.filter(
        (property) => property.module === name && words(property.name).includes(wanted),
      );
      if (own.length === 0) return [];
      const fold = make('details', {}, make('summary', {}, words(name)));
      fold.dataset.module = name;
      fold.open = wanted !== '' || open.includes(name);
      fold.ontoggle = () => {
        // The event comes late, by when another preset may have replaced the list.
        if (fold.isConnected && fold.children.length === 1)
          fold.append(make('small', {}, summary), ...own.map((property) => this.row(property)));
      };
      return [fold];
    });
    find('modules').replaceChildren(...(folds.length > 0 ? folds : ['No property has that in its name.']));
  }

  private row(property: Property): HTMLElement {
    const { name, module, kind, symbol, meaning, lowest, highest } = property;
    const field = fieldFor(property);
    const slider =
      kind === 'number'
        ? sliderFor(property, Number(this.tuning.original(name) ?? property.value))
        : undefined;
    const error = make('p', { role: 'alert' });
    const range = slider ? ` From ${lowest} to ${highest} ${symbol}`.trimEnd() + '.' : '';
    const label = make(
      'label',
      { htmlFor: name },
      words(name.slice(module.length + 1)),
      ' ',
      make('small', {}, symbol),
    );
    const row = make(
      'div',
      { className: 'property' },
      label,
      field,
      slider ?? '',
      make('small', {}, meaning + range),
      error,
    );

    const refresh = () => {
      const text = this.tuning.moveset.getText(name);
      field.value = slider ? String(rounded(Number(text), 7)) : text;
      if (slider) slider.value = field.value;
      row.classList.toggle('changed', this.tuning.isChanged(property));
    };
    const edit = (value: string | number) => {
      try {
        this.take(this.tuning.moveset.with({ [name]: value }));
        error.textContent = '';
        refresh();
        if (kind === 'parts') this.list();
      } catch (refusal) {
        error.textContent = reasonOf(refusal);
      }
    };
    field.onchange = () => edit(field.value);
    if (slider)
      slider.oninput = () => edit(MathUtils.clamp(rounded(slider.valueAsNumber, 3), lowest, highest));
    refresh();
    return row;
  }

  private take(moveset: Moveset): void {
    this.apply(moveset);
    this.tuning.moveset = moveset;
    this.showChanges();
  }

  private showChanges(): void {
    Object.assign(find('changes'), {
      textContent: this.tuning.fileText(),
      hidden: this.tuning.moveset === this.tuning.base,
    });
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.tuning.fileText());
      say('Copied. Save it as a .toml file, for --preset or load_preset.');
    } catch {
      find('changes').hidden = false;
      getSelection()?.selectAllChildren(find('changes'));
      say('The browser keeps this page from the clipboard. The text is selected for you to copy.');
    }
  }
}
