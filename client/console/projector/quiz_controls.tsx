import type { Room } from "../api/types";

export function QuizControls(_props: { room: Room; onChanged: (room: Room) => void }) {
  return null;
}
