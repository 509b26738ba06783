/** The reloads that the page does by itself. None of them can loop. */
import { showStop } from "./curtain";
import { build } from "./elements";
import { remember, remembered } from "./tab";

const mostReloads = 3;
const withinMs = 60_000;
const patienceMs = 10_000;

export function pause(): Promise<void> {
  // Unevenly, so that a class doesn't come back all at once.
  return new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 1500));
}

/** Nothing while the server can't be reached. */
async function serversBuild(): Promise<string | undefined> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(), patienceMs);
  try {
    const response = await fetch("/client/build", { cache: "no-store", signal: stall.signal });
    const answer = (await response.json()) as { build?: unknown };
    return typeof answer.build === "string" ? answer.build : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

function recentReloads(): number[] {
  return remembered().reloads.filter((time) => Date.now() - time < withinMs);
}

function reload(): void {
  remember({ reloads: [...recentReloads(), Date.now()] });
  location.reload();
}

/** Once for each build: if a cache on the way gives the old page again, the tab stays as it is. */
export async function reloadIfOutdated(): Promise<void> {
  const newest = await serversBuild();
  const untried = newest !== undefined && newest !== build && newest !== remembered().reloadedFor;
  if (untried && recentReloads().length < mostReloads) {
    remember({ reloadedFor: newest });
    reload();
  }
}

/** Waits for the server, since a reload without one would end on the browser's error page. */
export async function restart(cause: string): Promise<void> {
  if (recentReloads().length >= mostReloads) {
    showStop("crashed", cause);
    return;
  }
  showStop("restarting");
  while (document.hidden || (await serversBuild()) === undefined) {
    await pause();
  }
  reload();
}
