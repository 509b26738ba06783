// Mia's own working, from nothing but what her screen says.
import assert from "node:assert/strict";

/** y = ax + b */
export interface Line {
  a: number;
  b: number;
}

export function numbersIn(text: string): number[] {
  return Array.from(text.replaceAll("−", "-").matchAll(/-?\d+/g), Number);
}

/** Through the first two points that the text names. */
export function lineThrough(text: string): Line {
  const [x1, y1, x2, y2] = numbersIn(text);
  assert.ok(x1 !== undefined && y1 !== undefined && x2 !== undefined && y2 !== undefined, text);
  const a = (y2 - y1) / (x2 - x1);
  return { a, b: y1 - a * x1 };
}

/** Reads such as "y = −2x + 3", "y = (2/3)x", "y = 3x/2 − 1" and "y = 4". */
export function lineIn(formula: string): Line {
  const terms = formula.replaceAll("−", "-").replace(/^.*=|[\s()]/g, "").split(/(?=[+-])/);
  const line = { a: 0, b: 0 };
  for (const term of terms) {
    const number = term.replace("x", "");
    const [, sign, top, bottom] = /^([+-]?)([\d.]+)?(?:\/(\d+))?$/.exec(number) ?? [];
    assert.ok(sign !== undefined, `Can't read ${formula}`);
    line[term.includes("x") ? "a" : "b"] += Number(sign + (top ?? "1")) / Number(bottom ?? 1);
  }
  return line;
}

export function isSame(one: Line, other: Line): boolean {
  return Math.abs(one.a - other.a) + Math.abs(one.b - other.b) < 1e-9;
}

export function typed({ a, b }: Line): string {
  return `y = ${a}x ${b < 0 ? "-" : "+"} ${Math.abs(b)}`;
}

/** Each story names its starting amount first, and its rate second. */
export function lineOfStory(story: string): Line {
  const [b, rate] = numbersIn(story);
  assert.ok(b !== undefined && rate !== undefined, story);
  return { a: /falls|loses/.test(story) ? -rate : rate, b };
}
