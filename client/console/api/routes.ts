import { request } from "./request";
import type {
  Bank,
  BankContents,
  CheckedLevel,
  Game,
  ImportReport,
  ListedRoom,
  Room,
  RoomCommand,
  ServerInfo,
  Session,
  Settings,
  Summary,
  Teacher,
} from "./types";

function url(...parts: string[]): string {
  return `/api/v1/${parts.map(encodeURIComponent).join("/")}`;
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
  bank: (id: string) => request<BankContents>("GET", url("banks", id)),
  uploadBank: (file: File) => {
    const address = `${url("banks")}?filename=${encodeURIComponent(file.name)}`;
    return request<ImportReport>("POST", address, file);
  },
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
