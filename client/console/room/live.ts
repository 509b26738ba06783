import type { Room } from "../api/types";

/** What every part of a room's page gets. */
export interface Live {
  room: Room;
  /** Takes the room that a route answered with, to be shown at once. */
  onChanged: (room: Room) => void;
}
