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
  Lesson,
  ListedRoom,
  Opening,
  PersonalLink,
  Room,
  RoomCommand,
  RoomOptions,
  ServerInfo,
  Session,
  Step,
  Summary,
  Teacher,
  Topic,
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
  /** The games, and questions with no game. */
  activities: () => request<Game[]>("GET", url("activities")),
  checkLevel: (game: string, file: File) =>
    request<CheckedLevel>("POST", url("games", game, "level-check"), file),

  banks: () => request<Bank[]>("GET", url("banks")),
  bankSource: (id: string) => request<BankSource>("GET", url("banks", id, "source")),
  topics: (bank: string) => request<Topic[]>("GET", url("banks", bank, "topics")),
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
  openRoom: (step: Step, opening: Opening) =>
    request<Room>("POST", url("rooms"), { ...step, ...opening }),
  changeRoom: (id: string, changes: Partial<RoomOptions> | { deadline: string }) =>
    request<Room>("PATCH", url("rooms", id), changes),
  newCode: (id: string) => request<Room>("POST", url("rooms", id, "new-code")),
  beginStep: (id: string, step: Step, lessonStep?: number) =>
    request<Room>("POST", url("rooms", id, "steps"), { ...step, lesson_step: lessonStep }),
  approve: (id: string, knock: number, allow: boolean) =>
    request<Room>("POST", url("rooms", id, "approvals"), { id: knock, allow }),
  changeSeat: (id: string, pupil: string, change: { name: string } | { really: string }) =>
    request<Room>("PATCH", url("rooms", id, "pupils", pupil), change),
  removeFromRoom: (id: string, pupil: string) =>
    request<Room>("DELETE", url("rooms", id, "pupils", pupil)),
  makeLinks: (id: string, only: { pupil?: string; replace?: boolean } = {}) =>
    request<PersonalLink[]>("POST", url("rooms", id, "links"), only),
  command: (id: string, command: RoomCommand) => request<Room>("POST", url("rooms", id, command)),
  summary: (id: string) => request<Summary>("GET", url("rooms", id, "summary")),
  attemptsCsvUrl: (id: string, separator: string) =>
    `${url("rooms", id, "attempts.csv")}?separator=${separator}`,

  lessons: () => request<Lesson[]>("GET", url("lessons")),
  lesson: (id: string) => request<Lesson>("GET", url("lessons", id)),
  saveLesson: (id: string | undefined, lesson: { title: string; class?: string; steps: Step[] }) =>
    id === undefined
      ? request<Lesson>("POST", url("lessons"), lesson)
      : request<Lesson>("PUT", url("lessons", id), lesson),
  copyLesson: (id: string, title: string, classId?: string) =>
    request<Lesson>("POST", url("lessons"), { copy_of: id, title, class: classId }),
  removeLesson: (id: string) => request<undefined>("DELETE", url("lessons", id)),
};
