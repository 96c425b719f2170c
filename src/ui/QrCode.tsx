import type { ReactNode } from "react";
import { encode } from "uqr";

/** The most that the largest QR code holds. */
export const QR_CAPACITY = 2953;

/** Dark on white in either theme, because scanners expect it. `text` is ASCII, within the capacity. */
export function QrCode({ text, label, className }: { text: string; label: string; className?: string }): ReactNode {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
      <path fill="#000" d={modules.join("")} />
    </svg>
  );
}
