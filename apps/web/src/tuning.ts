// A built-in preset, and what the player has changed in it.
import { Moveset, type Property } from 'gambol';

export class Tuning {
  readonly base: Moveset;
  readonly #inherited: Set<string>;
  moveset: Moveset;

  constructor(readonly preset: string) {
    // The figure's stride needs this module, which never changes the motion.
    this.moveset = this.base = Moveset.preset(preset).withModules('animation');
    this.#inherited = new Set(this.base.describe().properties.map(({ name }) => name));
  }

  /** What the preset has, as text. A property of a part that the player has added is not in it. */
  original(name: string): string | undefined {
    return this.#inherited.has(name) ? this.base.getText(name) : undefined;
  }

  isChanged({ name }: Property): boolean {
    return this.moveset.getText(name) !== this.original(name);
  }

  /** A preset file that extends the preset with just the changes. */
  fileText(): string {
    const lines = ['format = 1', `extends = "${this.preset}"`];
    let table = '';
    for (const property of this.moveset.describe().properties.filter((one) => this.isChanged(one))) {
      const { module, name, symbol } = property;
      if (module !== table) lines.push('', `[${(table = module)}]`);
      const value = `${this.moveset.getText(name)} ${symbol}`.trim();
      lines.push(`${name.slice(module.length + 1)} = ${JSON.stringify(value)}`);
    }
    return `${lines.join('\n')}\n`;
  }
}
