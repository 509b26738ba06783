import type { Room } from "../api/types";

export function LiveResults(_props: { room: Room; onChanged: (room: Room) => void }) {
  return null;
}
