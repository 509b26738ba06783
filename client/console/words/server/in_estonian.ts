// The server explains itself in English. Its sentences are matched here by their format strings,
// as gettext would. A test holds the two catalogues to the server's sources.
import { formats } from "./formats_et";
import { general } from "./general_et";

export const sentences = [...general, ...formats];

/** `{}`, `{1}` or `{:03}`. */
export const gap = /\{(\d?)(?::\d+)?\}/g;

/** Gaps without a number count from 0. */
function fill(template: string, value: (index: number) => string): string {
  let next = 0;
  return template.replace(gap, (_, index: string) => value(index ? Number(index) : next++));
}

function patternOf(english: string): RegExp {
  const escaped = fill(english, () => "\0").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("\0", "(“.*?”|.+?)")}$`);
}

/** The longest first, since "{} isn't a number." would also match the end of a longer one. */
const templates = sentences
  .map(([english, estonian]) => ({ english, estonian, pattern: patternOf(english) }))
  .sort((a, b) => b.english.length - a.english.length);

/** What fills a gap is another phrase, unless it is quoted from the teacher's file. */
function phrase(text: string): string {
  if (/^“.*”$/.test(text)) {
    return `„${text.slice(1, -1)}“`;
  }
  for (const { english, estonian, pattern } of templates) {
    const values = pattern.exec(text)?.slice(1);
    if (values) {
      // A comma in "20,000" would read as a decimal mark.
      const ungrouped = (value: string) =>
        english.includes("limit") ? value.replace(/^(\d+),(\d{3})$/, "$1\u00a0$2") : value;
      return fill(estonian, (index) => phrase(ungrouped(values[index] ?? "")));
    }
  }
  return text;
}

/** "row 3", "Sheet 2, row 3" or "line 5, line 9 and 4 more". */
const places = /^(?:[^“]*, )?(?:line|row|card|question) \d+(?: and \d+ more)?$/;

function placesInEstonian(list: string): string {
  return list.split(", ").map(phrase).join(", ");
}

function remark(text: string): string {
  if (places.test(text)) {
    return placesInEstonian(text);
  }
  const [, where = "", reason = ""] = /^(?:At )?(.*?): (.*)$/.exec(text) ?? [];
  return places.test(where) ? `${placesInEstonian(where)}: ${phrase(reason)}` : phrase(text);
}

/** Whatever isn't known stays in English. */
export function inEstonian(message: string): string {
  // A refusal lists its first few reasons, each after "At row 3:", and counts the rest.
  const parted = message.replace(/\. (?=At [^:]+ \d+: |\d+ more were skipped\.$)/g, ".\n");
  return parted.split("\n").map(remark).join(" ");
}
