/** What this tab remembers over a reload. It is kept in its history, which needs no storage. */
import type { Place } from "./protocol";

interface Memory {
  version: 1;
  place: Place;
  /** Asked for by `?lang=`, or empty. */
  language: string;
  /** The server's build that this tab last reloaded to get. */
  reloadedFor: string;
  /** When it reloaded by itself, in Unix milliseconds. */
  reloads: number[];
  /** The records that the browser refused to store. Without them a reload would lose the seat. */
  unsaved: Record<string, string>;
}

function fromAddress(): Memory {
  const query = new URLSearchParams(location.search);
  const code = /^\/join\/([^/]*)/.exec(location.pathname)?.[1]?.replace(/%20/g, "") ?? "";
  const place = {
    code,
    name: code && (query.get("name") ?? ""),
    soloGame: code ? "" : (query.get("solo") ?? ""),
    level: query.get("level") ?? "",
    pass: code && (query.get("pass") ?? ""),
  };
  const language = query.get("lang") ?? "";
  return { version: 1, place, language, reloadedFor: "", reloads: [], unsaved: {} };
}

/** Whoever opens the room's link afresh may be another pupil, so only a return recalls a seat. */
function recall(): Partial<Memory> | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = history.state as Partial<Memory> | null;
  return kept?.version === 1 && visit?.type !== "navigate" ? kept : undefined;
}

const previewing = location.pathname === "/preview";

/**
 * The console shows a question by putting a bank of one, in base64, after `/preview#`. A replay is
 * too long for an address, so the console sets it on the frame instead.
 */
export function previewedBank(): Uint8Array {
  const replay = (window.frameElement as { replay?: Uint8Array } | null)?.replay;
  if (previewing && replay) {
    return new Uint8Array(replay);
  }
  try {
    const bytes = atob(previewing ? location.hash.slice(1) : "");
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

/** The name and the pass stay out of the address, which may be bookmarked or passed on. */
function addressOf({ code, soloGame }: Place): string {
  if (soloGame) {
    return `/?solo=${encodeURIComponent(soloGame)}`;
  }
  return /^\d+$/.test(code) ? `/join/${code}` : "/";
}

const asked = fromAddress();
const recalled = recall();
// An earlier release's memory of the place has no pass.
let memory: Memory = { ...asked, ...recalled, place: { ...asked.place, ...recalled?.place } };

export const returning = recalled !== undefined;

export function remembered(): Readonly<Memory> {
  return memory;
}

export function remember(change: Partial<Memory>): void {
  memory = { ...memory, ...change };
  try {
    history.replaceState(memory, "", previewing ? null : addressOf(memory.place));
  } catch {
    // Safari limits how often this may be done. The next change stores it all.
  }
}

/** Leaves for the page that explains why this browser can't run the client. */
export function turnAway(reason: "wasm" | "webgl"): void {
  const { lang } = document.documentElement;
  const { code } = memory.place;
  const query = new URLSearchParams({ why: reason, lang, ...(code ? { code } : {}) });
  location.replace(`/check?${query.toString()}`);
}
