/** Pages are named in the address's fragment, which survives a reload and is never sent. */
export type Route =
  | { page: "home" }
  | { page: "setup"; token: string }
  | { page: "room"; id: string };

export const homeAddress = "#";

export function roomAddress(id: string): string {
  return `#${new URLSearchParams({ room: id }).toString()}`;
}

export function parseRoute(fragment: string): Route {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const token = fields.get("setup");
  const id = fields.get("room");
  if (token) {
    return { page: "setup", token };
  }
  return id ? { page: "room", id } : { page: "home" };
}
