// Finding and making the page's elements. Text only ever goes in as text.

export function find<Found extends HTMLElement = HTMLElement>(id: string, kind?: new () => Found): Found {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return found as Found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** gambol's errors start with the call that failed, which means nothing to a player. */
export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message.replace(/^[a-z]+[A-Z]\w*: /, '') : String(error);

const secondsToRead = 8;
let fading: number | undefined;

/** Shows a line over the scene. News goes by itself, and an error stays until it is clicked or replaced. */
export function say(text: string, kind: 'news' | 'error' = 'news'): void {
  const clear = () => say('');
  Object.assign(find('message'), { textContent: text, className: kind, onclick: clear });
  clearTimeout(fading);
  if (text && kind === 'news') fading = window.setTimeout(clear, 1000 * secondsToRead);
}
