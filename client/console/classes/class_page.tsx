export function ClassPage(_props: { id: string }) {
  return null;
}
