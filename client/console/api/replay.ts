import { Problem } from "./problem";
import { problemIn, request } from "./request";
import { url } from "./routes";

/** A step that a pupil played. */
export interface PlayedStep {
  step: number;
  game: string;
  bank_title: string;
  started_at: string;
  attempts: number;
}

export interface Replay {
  file: Uint8Array;
  /** Some of the pupil's play is missing from it. */
  partial: boolean;
}

export function replayUrl(roomId: string, pupilId: string, step: number): string {
  return `${url("rooms", roomId, "pupils", pupilId, "replay")}?step=${step}`;
}

/** Empty for a pupil on the class's list who never joined. */
export async function playedSteps(roomId: string, pupilId: string): Promise<PlayedStep[]> {
  try {
    return await request<PlayedStep[]>("GET", url("rooms", roomId, "pupils", pupilId, "replays"));
  } catch (error) {
    if (error instanceof Problem && error.code === "no_such_pupil") {
      return [];
    }
    throw error;
  }
}

export async function fetchReplay(address: string): Promise<Replay> {
  const unreachable = (): never => {
    throw new Problem("unreachable");
  };
  const response = await fetch(address, { cache: "no-store" }).catch(unreachable);
  if (!response.ok) {
    throw problemIn(await response.json().catch(() => ({})), response.status);
  }
  return {
    file: new Uint8Array(await response.arrayBuffer().catch(unreachable)),
    partial: response.headers.get("Chalkade-Replay") === "partial",
  };
}
