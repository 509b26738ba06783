import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** In squares: the blank margin that the standard asks for. */
const quietZone = 4;

function drawn(text: string): { size: number; outline: string } {
  const { size, data } = encode(text, { ecc: "M", border: quietZone });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, outline: squares.join("") };
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, outline } = useMemo(() => drawn(text), [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={outline} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
