export type Language = "en" | "et";

/** A text that the server supplies in every language. */
export type Label = Record<Language, string>;
