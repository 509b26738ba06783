export function DiplomasPage(_props: { scope: "room" | "class"; id: string }) {
  return null;
}
