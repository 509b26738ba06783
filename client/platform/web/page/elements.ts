/** The parts of index.html. */

export function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

export const root = document.documentElement;
export const stage = find("#stage", HTMLElement);
export const canvas = find("canvas", HTMLCanvasElement);
export const build = root.dataset.build ?? "";

export function isTextBox(target: unknown): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === "text";
}
