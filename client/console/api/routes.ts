import type {
  Bank,
  BankChanges,
  BankSource,
  ChangedBank,
  CheckedQuestion,
  ExportFormat,
  ImportChoices,
  ImportPreview,
  QuestionSource,
} from "./bank_types";
import { request } from "./request";
import type {
  CheckedLevel,
  Game,
  ListedRoom,
  Room,
  RoomCommand,
  ServerInfo,
  Session,
  Settings,
  Summary,
  Teacher,
} from "./types";

export function url(...parts: string[]): string {
  return `/api/v1/${parts.map(encodeURIComponent).join("/")}`;
}

/** Without the fields that have no value. */
export function query(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== "");
  const pairs = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return `?${pairs.join("&")}`;
}

export const api = {
  session: () => request<Session>("GET", url("session")),
  setUp: (token: string, name: string, password: string) =>
    request<{ teacher: Teacher }>("POST", url("setup"), { token, name, password }),
  signIn: (name: string, password: string) =>
    request<{ teacher: Teacher }>("POST", url("session"), { name, password }),
  signOut: () => request<undefined>("DELETE", url("session")),

  server: () => request<ServerInfo>("GET", url("server")),
  games: () => request<Game[]>("GET", url("games")),
  checkLevel: (game: string, file: File) =>
    request<CheckedLevel>("POST", url("games", game, "level-check"), file),

  banks: () => request<Bank[]>("GET", url("banks")),
  bankSource: (id: string) => request<BankSource>("GET", url("banks", id, "source")),
  previewImport: (file: File, choices: ImportChoices) => {
    const address = url("import-preview") + query({ filename: file.name, ...choices });
    return request<ImportPreview>("POST", address, file);
  },
  uploadBank: (file: File, choices: ImportChoices, title: string) => {
    const address = url("banks") + query({ filename: file.name, title, ...choices });
    return request<{ id: string }>("POST", address, file);
  },
  newBank: (title: string, original?: string) =>
    request<Bank>("POST", url("new-bank"), { title, copy_of: original }),
  changeBank: (id: string, revision: string, changes: BankChanges) =>
    request<ChangedBank>("PATCH", url("banks", id), { revision, ...changes }),
  checkQuestion: (question: QuestionSource, language: string) =>
    request<CheckedQuestion>("POST", url("question-check") + query({ language }), question),
  uploadPicture: (file: Blob) => request<{ picture: string }>("POST", url("pictures"), file),
  exportUrl: (id: string, format: ExportFormat) => url("banks", id, "export") + query({ format }),
  templateUrl: (language: string) => url("import-template") + query({ language }),
  removeBank: (id: string) => request<undefined>("DELETE", url("banks", id)),

  rooms: () => request<ListedRoom[]>("GET", url("rooms")),
  room: (id: string) => request<Room>("GET", url("rooms", id)),
  openRoom: (game: string, bank: string, settings: Settings, levelFile?: string) =>
    request<Room>("POST", url("rooms"), { game, bank, settings, level_file: levelFile }),
  command: (id: string, command: RoomCommand) => request<Room>("POST", url("rooms", id, command)),
  summary: (id: string) => request<Summary>("GET", url("rooms", id, "summary")),
  attemptsCsvUrl: (id: string, separator: string) =>
    `${url("rooms", id, "attempts.csv")}?separator=${separator}`,
};
