import type { Label } from "../words/label";
import { request } from "./request";
import { url } from "./routes";
import type { Room, Showing } from "./types";

/** What the teacher can step through on the projector, in order. */
export interface TalkingPoints {
  missed: { id: string; text: string }[];
  lines: { id: string; skill: Label | null; pupils: number }[];
}

export const projectorApi = {
  makeLink: (room: string) => request<{ path: string }>("POST", url("rooms", room, "projector")),
  withdrawLinks: (room: string) => request<undefined>("DELETE", url("rooms", room, "projector")),
  talkingPoints: (room: string) => request<TalkingPoints>("GET", url("rooms", room, "projector")),
  show: (room: string, showing: Pick<Showing, "view"> & Partial<Showing>) =>
    request<Room>("PUT", url("rooms", room, "showing"), showing),
  cue: (room: string, cue: "next" | "reveal", number: number) =>
    request<Room>("POST", url("rooms", room, "quiz"), { cue, number }),
  setVoid: (room: string, question: string, voided: boolean) =>
    request<Room>(voided ? "PUT" : "DELETE", url("rooms", room, "voided", question)),
};
