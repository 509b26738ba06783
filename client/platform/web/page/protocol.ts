/** The messages between the page and the client. Each is JSON, with bytes beside it if need be. */

export interface Place {
  code: string;
  name: string;
  soloGame: string;
  level: string;
  /** The key of a personal link, or empty. */
  pass: string;
}

export interface Failure {
  code: string;
  message: string;
}

/** In CSS pixels from the canvas's corner. */
export type Rect = [x: number, y: number, width: number, height: number];

export type Role =
  | "none"
  | "group"
  | "dialog"
  | "heading"
  | "text"
  | "image"
  | "status"
  | "button"
  | "checkbox"
  | "radio"
  | "slider"
  | "textbox";

export type TextKind = "words" | "digits" | "number" | "address" | "formula";

/** An `AccessibleNode`. */
export interface Widget {
  role: Role;
  id: string;
  label: string;
  value: string;
  language: string;
  checked: boolean | null;
  step: number;
  steps: number;
  textKind: TextKind;
  mostCharacters: number;
  enabled: boolean;
  focused: boolean;
  rect: Rect;
  visible: Rect;
  children: Widget[];
}

export type PointerKind = "move" | "down" | "up" | "cancel";

export type Input =
  | { type: "key"; key: number; down: boolean; repeat: boolean; shift: boolean }
  | { type: "pointer"; kind: PointerKind; x: number; y: number; finger: number }
  | { type: "wheel"; x: number; y: number; distance: number }
  | { type: "text"; text: string; caret: number }
  | { type: "widget"; kind: "press" | "focus" | "adjust"; id: string; step?: number };

export interface Stick {
  x: number;
  y: number;
}

export interface Pad {
  left: Stick;
  right: Stick;
  /** A bit for each of the standard mapping's first 16. */
  buttons: number;
}

export interface Viewport {
  width: number;
  height: number;
  density: number;
}

export interface Start {
  origin: string;
  place: Place;
  /** The page was reloaded, and not opened afresh. */
  returning: boolean;
  language: string;
  browserLanguage: string;
}

export type ToClient =
  | ({ type: "start" } & Start)
  | ({ type: "frame"; now: number; events: Input[]; gamepad: Pad | null } & Viewport)
  | { type: "loaded"; id: number; error?: Failure; width?: number; height?: number }
  | { type: "want-samples"; count: number };

/** What the client calls, by name, and with what. */
export interface Calls {
  "load-bytes": { id: number; path: string };
  "load-image": { id: number; path: string };
  "part-loaded": { path: string };
  read: { name: string };
  write: { name: string };
  "save-file": { name: string };
  "pick-file": object;
  "take-file": { mostBytes: number };
  dial: { path: string };
  "socket-state": { id: number };
  send: { id: number };
  receive: { id: number };
  "hang-up": { id: number };
  "start-audio": { sampleRate: number; channels: number };
  samples: object;
  "can-speak": object;
  say: { phrases: string[]; language: string };
  hush: object;
  mirror: { root: Widget };
  loading: { part: number };
  whereabouts: { place: Place };
  update: object;
  "key-name": { key: number };
  "can-fill-screen": object;
  "fills-screen": object;
  "fill-screen": { on: boolean };
  random: object;
  failed: Failure;
}

/** An answer with bytes. A handler returns any other answer as it is. */
export class WithBytes {
  constructor(
    readonly head: unknown,
    readonly body: Uint8Array,
  ) {}
}

/** `body` lies in the client's memory, and is valid only during the call. */
export type Handlers = { [Name in keyof Calls]: (call: Calls[Name], body: Uint8Array) => unknown };

/** A failure that the client knows by its code. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function failureOf(problem: unknown, usualCode: string): Failure {
  return {
    code: problem instanceof Refusal ? problem.code : usualCode,
    message: problem instanceof Error ? problem.message : String(problem),
  };
}
