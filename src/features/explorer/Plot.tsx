import { type ReactNode, useMemo, useState } from "react";
import { formatCoins } from "../../engine/model/units.ts";
import type { Listed } from "../../engine/search/explore.ts";
import { type Axis, ChartFrame, type Scales } from "../../ui/chart/ChartFrame.tsx";
import { BuildLink } from "./BuildTable.tsx";

interface Dot {
  x: number;
  row: Listed;
}

interface Props {
  rows: readonly Listed[];
  currency: "costCp" | "points";
  children: ReactNode;
}

function dots(points: Dot[], { x, y }: Scales): string {
  return points.map((dot) => `M${x(dot.x)},${y(dot.row.mean)}h0`).join("");
}

/** Expected damage against what it costs. The table beside it holds the same builds for keyboards and screen readers. */
export function Plot({ rows, currency, children }: Props): ReactNode {
  const priced = currency === "costCp";
  const points = useMemo(() => {
    // Prices run from a copper to hundreds of gold, so they are spaced by powers of ten.
    const all = rows.map((row) => ({ x: priced ? Math.log10(Number(row.costCp)) : Number(row.points), row }));
    return [...new Map(all.map((dot) => [`${dot.x} ${dot.row.mean.toFixed(6)}`, dot])).values()].sort(
      (a, b) => a.x - b.x,
    );
  }, [rows, priced]);
  const unbeaten = points.filter(({ row }) => row.unbeaten);
  const [pointed, setPointed] = useState<Dot>();
  const current = pointed && points.includes(pointed) ? pointed : unbeaten.at(-1);

  const [least = 0, most = 0] = [points[0]?.x, points.at(-1)?.x];
  const x: Axis = {
    label: priced ? "Price" : "Points spent",
    domain: [Math.floor(least) - 0.2, Math.ceil(most) + 0.5],
    whole: true,
    format: priced ? (power) => formatCoins(10 ** power) : undefined,
  };

  function point(at: { x: number; y: number }, scales: Scales): void {
    const distance = (dot: Dot): number => Math.hypot(scales.x(dot.x) - at.x, scales.y(dot.row.mean) - at.y);
    setPointed(points.reduce((best, dot) => (distance(dot) < distance(best) ? dot : best)));
  }

  return (
    <figure className="sheet grid grid-cols-1 gap-1 p-3">
      <ChartFrame
        x={x}
        y={{ label: "Expected damage", domain: [0, Math.max(...points.map(({ row }) => row.mean))] }}
        height={200}
        onPoint={point}
      >
        {(scales) => (
          <g fill="none" stroke="currentColor" strokeLinecap="round">
            <path d={dots(points, scales)} strokeWidth={4} opacity={0.35} />
            <g className="series-0">
              <path
                d={`M${unbeaten.map((dot) => `${scales.x(dot.x)},${scales.y(dot.row.mean)}`).join("L")}`}
                strokeWidth={1.5}
              />
              <path d={dots(unbeaten, scales)} strokeWidth={10} />
            </g>
            {current && <circle cx={scales.x(current.x)} cy={scales.y(current.row.mean)} r={9} strokeWidth={1.5} />}
          </g>
        )}
      </ChartFrame>
      <figcaption className="grid grid-cols-1 items-start gap-x-4 text-sm sm:grid-cols-2">
        {current && (
          <div>
            <BuildLink row={current.row} />
            {[
              current.row.damage,
              current.row.crit,
              `${current.row.mean.toFixed(2)} for ${priced ? formatCoins(Number(current.row.costCp)) : `${current.x} DP`}`,
            ]
              .filter(Boolean)
              .join(" · ")}
          </div>
        )}
        <div>
          {children}
          <p className="text-xs text-muted">
            Large dots and stars: nothing deals more for the {priced ? "price" : "points"}.
          </p>
        </div>
      </figcaption>
    </figure>
  );
}
