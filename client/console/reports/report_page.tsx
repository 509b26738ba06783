export function ReportPage(_props: { scope: "room" | "class"; id: string }) {
  return null;
}
