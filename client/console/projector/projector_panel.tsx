import type { Room } from "../api/types";

export function ProjectorPanel(_props: { room: Room; onChanged: (room: Room) => void }) {
  return null;
}
