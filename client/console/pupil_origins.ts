import { api } from "./api/routes";
import { useLoaded } from "./api/use_loaded";

/** A laptop's address changes when it joins the classroom's network. */
const refreshEveryMs = 15_000;

const loopback = /^https?:\/\/(127\.[\d.]+|0\.0\.0\.0|(.+\.)?localhost|\[::1?\])(:\d+)?$/;

const privateNumbers = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|^\[f[cde]/;
const privateNames = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/;

/** Certainly out of reach from a pupil's home. Any other address may be so too. */
export function worksOnlyNearby(origin: string): boolean {
  const { hostname } = new URL(origin);
  return loopback.test(origin) || privateNumbers.test(hostname) || privateNames.test(hostname);
}

export function worksOnlyHere(origin: string): boolean {
  return loopback.test(origin);
}

/**
 * Where pupils can reach the server, the likeliest first. An address by which this page came across
 * the network is known to work, while the server's own may be a container's.
 */
export function pupilOrigins(serverAddresses: string[]): string[] {
  const proxied = serverAddresses.filter((address) => address.startsWith("https://"));
  const direct = serverAddresses
    .filter((address) => !proxied.includes(address))
    .map((address) => `http://${address}`);
  const known = [...new Set([...proxied, location.origin, ...direct])];
  const reachable = known.filter((origin) => !worksOnlyHere(origin));
  return reachable.length > 0 ? reachable : known.slice(0, 1);
}

/** Undefined until the server has answered, and never empty. */
export function usePupilOrigins(): string[] | undefined {
  const server = useLoaded(api.server, [], refreshEveryMs).value;
  return server && pupilOrigins(server.pupil_addresses);
}

/** As it is typed: a browser supplies "http://" by itself. */
export function shortLink(link: string): string {
  return link.replace(/^http:\/\//, "");
}
