const storageKey = "chalkade.projector";

/** The class can read the address bar, so the token leaves it where a reload can do without. */
export function takeToken(): string {
  const given = location.hash.slice(1);
  try {
    if (given) {
      sessionStorage.setItem(storageKey, given);
      history.replaceState(null, "", location.pathname);
    }
    return sessionStorage.getItem(storageKey) ?? "";
  } catch {
    return given;
  }
}
