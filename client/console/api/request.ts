import { Watched } from "../watched";
import { Problem } from "./problem";

/** False from a request that got no answer until the next one that gets one. */
export const reachable = new Watched(true);

/** Counts the requests that were refused for want of a sign-in. */
export const signInRefusals = new Watched(0);

const readTimeoutMs = 8000;
const writeTimeoutMs = 30_000;
const uploadTimeoutMs = 300_000;

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

function optionsFor(method: Method, body?: object): RequestInit {
  if (body instanceof Blob) {
    const headers = { "Content-Type": "application/octet-stream" };
    return { method, headers, body, signal: AbortSignal.timeout(uploadTimeoutMs) };
  }
  const signal = AbortSignal.timeout(method === "GET" ? readTimeoutMs : writeTimeoutMs);
  if (body) {
    const headers = { "Content-Type": "application/json" };
    return { method, headers, body: JSON.stringify(body), signal };
  }
  return { method, signal, cache: "no-store" };
}

/** Throws for anything but the server's own JSON, such as a proxy's error page. */
async function exchange(url: string, options: RequestInit) {
  const response = await fetch(url, options);
  const json: unknown = response.status === 204 ? undefined : await response.json();
  return { ok: response.ok, status: response.status, json };
}

export function problemIn(json: unknown, status: number): Problem {
  if (status === 401) {
    signInRefusals.set(signInRefusals.get() + 1);
  }
  const { error } = json as { error?: { code: string; message: string } };
  return new Problem(error?.code ?? "unexpected", error?.message, status);
}

/** Sends a file as it is and any other body as JSON. Fails with a `Problem`. */
export async function request<T>(method: Method, url: string, body?: object): Promise<T> {
  const answer = await exchange(url, optionsFor(method, body)).catch(() => null);
  reachable.set(answer !== null);
  if (!answer) {
    throw new Problem("unreachable");
  }
  if (answer.ok) {
    return answer.json as T;
  }
  throw problemIn(answer.json, answer.status);
}
