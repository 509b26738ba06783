import { api } from "../api/routes";
import type { Opening, Step } from "../api/types";
import { roomAddress } from "../route";

/** Enough to fill a few squads and a spread of answers. */
export const rehearsal: Opening = { pretend_pupils: 12 };

export async function enterNewRoom(step: Step, opening: Opening): Promise<void> {
  location.assign(roomAddress((await api.openRoom(step, opening)).id));
}
