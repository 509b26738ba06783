// The routes of classes, pupils' data and the school's administration.
import type { Language } from "../words/label";
import { request } from "./request";
import { query, url } from "./routes";

export const passwordPictures = [
  "dog-face",
  "cat-face",
  "frog",
  "owl",
  "fish",
  "butterfly",
  "red-apple",
  "banana",
  "rocket",
  "soccer-ball",
  "rainbow",
  "sun",
] as const;

export type PasswordPicture = (typeof passwordPictures)[number];

export interface ClassSettings {
  name: string;
  /** Empty leaves it to each device. */
  language: Language | "";
  pictures: boolean;
  read_aloud: boolean;
  sound: boolean;
}

export interface ListedClass extends ClassSettings {
  id: string;
  pupil_count: number;
  created_at: string;
}

export interface ClassPupil {
  id: string;
  name: string;
  picture: PasswordPicture;
  read_aloud: boolean;
  no_clock: boolean;
  large_text: boolean;
}

export type PupilChanges = Partial<Omit<ClassPupil, "id">>;

export interface SchoolClass extends ListedClass {
  pupils: ClassPupil[];
}

export interface RosterChoices {
  surname_first: boolean;
  no_heading: boolean;
}

export interface RosterEntry {
  listed: string;
  name: string;
  doubt: "clash" | "in_class" | "shortened" | null;
}

export interface RosterPreview {
  pupils: RosterEntry[];
  headings: string[];
  order_unknown: boolean;
  encoding_guessed: boolean;
}

export interface ListedTeacher {
  id: string;
  name: string;
  administrator: boolean;
  has_password: boolean;
  you: boolean;
}

export interface Invitation {
  teacher: ListedTeacher;
  path: string;
}

export interface SchoolSettings {
  retention_days: number | null;
}

export const schoolApi = {
  classes: () => request<ListedClass[]>("GET", url("classes")),
  oneClass: (id: string) => request<SchoolClass>("GET", url("classes", id)),
  makeClass: (settings: Partial<ClassSettings>, pupils: string[]) =>
    request<SchoolClass>("POST", url("classes"), { ...settings, pupils }),
  changeClass: (id: string, changes: Partial<ClassSettings>) =>
    request<SchoolClass>("PATCH", url("classes", id), changes),
  deleteClass: (id: string) => request<undefined>("DELETE", url("classes", id)),
  previewRoster: (list: Blob, choices: RosterChoices, classId?: string) => {
    const address = url("roster-preview") + query({ class: classId, ...choices });
    return request<RosterPreview>("POST", address, list);
  },
  addPupils: (id: string, pupils: string[]) =>
    request<SchoolClass>("POST", url("classes", id, "pupils"), { pupils }),

  changePupil: (id: string, changes: PupilChanges) =>
    request<ClassPupil>("PATCH", url("pupils", id), changes),
  pupilExportUrl: (id: string) => url("pupils", id, "export"),
  erasePupil: (id: string) => request<undefined>("DELETE", url("pupils", id)),
  deleteRoom: (id: string) => request<undefined>("DELETE", url("rooms", id)),

  teachers: () => request<ListedTeacher[]>("GET", url("teachers")),
  addTeacher: (name: string) => request<Invitation>("POST", url("teachers"), { name }),
  passwordLink: (id: string) => request<Invitation>("POST", url("teachers", id, "link")),
  setAdministrator: (id: string, administrator: boolean) =>
    request<ListedTeacher>("PATCH", url("teachers", id), { administrator }),
  settings: () => request<SchoolSettings>("GET", url("school")),
  changeSettings: (settings: SchoolSettings) =>
    request<SchoolSettings>("PATCH", url("school"), settings),
};
