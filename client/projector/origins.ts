import { worksOnlyHere } from "../console/pupil_origins";

/** Where pupils can reach the server, the likeliest first. It is never empty. */
export function joinOrigins(addresses: string[]): string[] {
  const proxied = addresses.filter((address) => address.startsWith("https://"));
  const direct = addresses.slice(proxied.length).map((address) => `http://${address}`);
  const known = [...new Set([...proxied, location.origin, ...direct])];
  const reachable = known.filter((origin) => !worksOnlyHere(origin));
  return reachable.length > 0 ? reachable : known.slice(0, 1);
}
