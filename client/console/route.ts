type Scope = "room" | "class";

/** Pages are named in the address's fragment, which survives a reload and is never sent. */
export type Route =
  | { page: "home"; bank?: string; class?: string }
  | { page: "setup"; token: string }
  | { page: "lessons" | "classes" | "reports" | "school" }
  | { page: "bank" | "room" | "class" | "plan"; id: string }
  | { page: "cards"; id: string; room?: string }
  | { page: "report" | "diplomas"; id: string; scope: Scope };

function address(fields: Record<string, string>): string {
  return `#${new URLSearchParams(fields).toString()}`;
}

export const homeAddress = "#";
export const lessonsAddress = "#lessons";
export const classesAddress = "#classes";
export const reportsAddress = "#reports";
export const schoolAddress = "#school";

export function roomAddress(id: string): string {
  return address({ room: id });
}

export function bankAddress(id: string): string {
  return address({ bank: id });
}

/** The home page, with this bank chosen. */
export function lessonAddress(bank: string): string {
  return address({ lesson: bank });
}

/** The home page, with this class chosen. */
export function playAddress(classId: string): string {
  return address({ play: classId });
}

/** Stands for the id of a lesson that isn't saved yet. */
export const newPlan = "new";

/** A saved lesson's editor. */
export function planAddress(id: string): string {
  return address({ plan: id });
}

export function classAddress(id: string): string {
  return address({ class: id });
}

/** With a room, each card's QR code leads straight into it. */
export function cardsAddress(classId: string, roomId?: string): string {
  return address({ cards: classId, ...(roomId && { for: roomId }) });
}

export function reportAddress(scope: Scope, id: string): string {
  return address({ report: id, of: scope });
}

export function diplomasAddress(scope: Scope, id: string): string {
  return address({ diplomas: id, of: scope });
}

export function parseRoute(fragment: string): Route {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [[name, id] = ["", ""]] = fields;
  switch (name) {
    case "lessons":
    case "classes":
    case "reports":
    case "school":
      return { page: name };
  }
  if (!id) {
    return { page: "home" };
  }
  switch (name) {
    case "setup":
      return { page: name, token: id };
    case "bank":
    case "room":
    case "class":
    case "plan":
      return { page: name, id };
    case "cards":
      return { page: name, id, room: fields.get("for") ?? undefined };
    case "report":
    case "diplomas":
      return { page: name, id, scope: fields.get("of") === "class" ? "class" : "room" };
    case "lesson":
      return { page: "home", bank: id };
    case "play":
      return { page: "home", class: id };
    default:
      return { page: "home" };
  }
}
