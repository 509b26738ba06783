export function ReplayButton(_props: { roomId: string; pupil: { id: string; name: string } }) {
  return null;
}
