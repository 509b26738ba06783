/** Pages are named in the address's fragment, which survives a reload and is never sent. */
export type Route =
  | { page: "home"; bank?: string }
  | { page: "bank"; id: string }
  | { page: "setup"; token: string }
  | { page: "room"; id: string };

export const homeAddress = "#";

export function roomAddress(id: string): string {
  return `#${new URLSearchParams({ room: id }).toString()}`;
}

export function bankAddress(id: string): string {
  return `#${new URLSearchParams({ bank: id }).toString()}`;
}

/** The home page, with this bank chosen. */
export function lessonAddress(bank: string): string {
  return `#${new URLSearchParams({ lesson: bank }).toString()}`;
}

export function parseRoute(fragment: string): Route {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const token = fields.get("setup");
  const id = fields.get("room");
  if (token) {
    return { page: "setup", token };
  }
  const bank = fields.get("bank");
  if (bank) {
    return { page: "bank", id: bank };
  }
  if (id) {
    return { page: "room", id };
  }
  const chosen = fields.get("lesson");
  return chosen ? { page: "home", bank: chosen } : { page: "home" };
}

function address(fields: Record<string, string>): string {
  return `#${new URLSearchParams(fields).toString()}`;
}

export const classesAddress = "#classes";
export const reportsAddress = "#reports";
export const schoolAddress = "#school";

export function classAddress(id: string): string {
  return address({ class: id });
}

/** With a room, each card's QR code leads straight into it. */
export function cardsAddress(classId: string, roomId?: string): string {
  return address({ cards: classId, ...(roomId && { for: roomId }) });
}

export function reportAddress(scope: "room" | "class", id: string): string {
  return address({ report: id, of: scope });
}

export function diplomasAddress(scope: "room" | "class", id: string): string {
  return address({ diplomas: id, of: scope });
}
