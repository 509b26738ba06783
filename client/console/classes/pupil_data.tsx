export function PupilDataButtons(_props: { pupil: { id: string; name: string }; onErased: () => void }) {
  return null;
}
