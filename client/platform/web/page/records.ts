/** The client's records, in localStorage. Each read goes there, to see what other tabs wrote. */
import { type Failure, WithBytes } from "./protocol";
import { remember, remembered } from "./tab";

/** A stored value is this mark and then the record in base 64. */
const format = "1:";

const keyOf = (name: string) => `chalkade.${name}`;

function encode(bytes: Uint8Array): string {
  return format + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function decode(stored: string): Uint8Array {
  if (!stored.startsWith(format)) {
    throw new Error("Unknown format.");
  }
  return Uint8Array.from(atob(stored.slice(format.length)), (letter) => letter.charCodeAt(0));
}

function stored(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function readRecord(name: string): WithBytes | { error: Failure } {
  const value = remembered().unsaved[name] ?? stored(name);
  if (value === null) {
    return { error: { code: "file_missing", message: `${name} was never stored.` } };
  }
  if (Number(/^(\d+):/.exec(value)?.[1]) > parseInt(format, 10)) {
    return { error: { code: "file_too_new", message: `${name} comes from a newer Chalkade.` } };
  }
  try {
    return new WithBytes({}, decode(value));
  } catch {
    return { error: { code: "file_failed", message: `The stored ${name} can't be read.` } };
  }
}

export function writeRecord(name: string, content: Uint8Array): { error?: Failure } {
  const value = encode(content);
  const { [name]: refusedBefore, ...others } = remembered().unsaved;
  try {
    localStorage.setItem(keyOf(name), value);
  } catch (problem) {
    remember({ unsaved: { ...others, [name]: value } });
    const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
    const message = `This browser's storage is ${full ? "full" : "blocked"}.`;
    return { error: { code: full ? "storage_full" : "storage_blocked", message } };
  }
  if (refusedBefore !== undefined) {
    remember({ unsaved: others });
  }
  return {};
}

/** For boot.ts, which picks the loading screen's language before the client has its settings. */
export function rememberLanguage(language: string): void {
  try {
    localStorage.setItem(keyOf("page-language"), language);
  } catch {
    // The browser's own language will do.
  }
}
