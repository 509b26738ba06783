export function DeleteRoomButton(_props: { roomId: string; onDeleted: () => void }) {
  return null;
}
