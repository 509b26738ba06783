const letters = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `Key${letter}`);
const digits = Array.from("1234567890");
const functionKeys = Array.from({ length: 12 }, (_, index) => `F${index + 1}`);

/** Runs of `KeyboardEvent.code`, each from its first USB usage id. Twin keys count as one. */
const runs: [first: number, codes: string[]][] = [
  [4, letters],
  [30, digits.map((digit) => `Digit${digit}`)],
  [30, digits.map((digit) => `Numpad${digit}`)],
  [40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"]],
  [40, ["NumpadEnter"]],
  [47, ["BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"]],
  [58, functionKeys],
  [73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"]],
  [79, ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]],
  [84, ["NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd"]],
  [99, ["NumpadDecimal", "IntlBackslash"]],
  [225, ["ShiftLeft"]],
  [225, ["ShiftRight"]],
];

export const usageIds = new Map(
  runs.flatMap(([first, codes]) => codes.map((code, index) => [code, first + index] as const)),
);
