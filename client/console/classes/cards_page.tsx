export function CardsPage(_props: { classId: string; roomId?: string }) {
  return null;
}
