import { line } from "d3-shape";
import { type ReactNode, useId } from "react";
import type { Scales } from "./ChartFrame.tsx";

export interface Series {
  name: string;
  /** Picks its colour, dashes and marker, from 0 to 5. Bars of any look but 0 are hatched. */
  look: number;
  /** One for each x. */
  values: number[];
}

interface MarksProps {
  xs: number[];
  series: Series[];
  scales: Scales;
}

/** Each marker is a path from its own centre. */
const LOOKS = [
  { dashes: undefined, marker: "m-3.5,0a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0-7,0" },
  { dashes: "8 4", marker: "m-3.2,-3.2h6.4v6.4h-6.4z" },
  { dashes: "2 3", marker: "m0,-4.8l4.4,7.8h-8.8z" },
  { dashes: "10 3 2 3", marker: "m0,-5l4.2,5l-4.2,5l-4.2,-5z" },
  { dashes: "4 5", marker: "m0,4.8l4.4,-7.8h-8.8z" },
  { dashes: "14 4", marker: "m-1.3,-4.6h2.6v3.3h3.3v2.6h-3.3v3.3h-2.6v-3.3h-3.3v-2.6h3.3z" },
];
const MARKERS_A_CURVE = 7;

function Curve({
  look,
  points,
  markers,
}: {
  look: number;
  points: [number, number][];
  markers: number[][];
}): ReactNode {
  const { dashes, marker } = LOOKS[look] ?? {};
  return (
    <g className={`series-${look}`}>
      <path d={line()(points) ?? ""} fill="none" stroke="currentColor" strokeWidth={2} strokeDasharray={dashes} />
      <path d={markers.map((at) => `M${at}${marker}`).join("")} fill="currentColor" />
    </g>
  );
}

export function Curves({ xs, series, scales, current }: MarksProps & { current: number }): ReactNode {
  const every = Math.ceil(xs.length / MARKERS_A_CURVE);
  return series.map(({ name, look, values }, order) => {
    const points = xs.map((x, index): [number, number] => [scales.x(x), scales.y(values[index] ?? 0)]);
    // Staggered, so that curves which lie on one another both show.
    const start = Math.floor((order * every) / series.length);
    const markers = points.filter((_, index) => index === current || (series.length > 1 && index % every === start));
    return <Curve key={name} {...{ look, points, markers }} />;
  });
}

function Filled({ look, path }: { look: number; path: string }): ReactNode {
  const hatching = useId();
  if (look === 0) return <path className="series-0" d={path} fill="currentColor" />;
  return (
    <g className={`series-${look}`}>
      <pattern id={hatching} width={4} height={4} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={1.5} height={4} fill="currentColor" />
      </pattern>
      <path d={path} fill={`url(#${hatching})`} stroke="currentColor" />
    </g>
  );
}

/** Stacked, the first series at the bottom. `width` is in pixels. */
export function Bars({ xs, series, scales, width }: MarksProps & { width: number }): ReactNode {
  return series.map(({ name, look, values }, order) => {
    const bars = xs.map((x, index) => {
      const value = values[index] ?? 0;
      const base = series.slice(0, order).reduce((total, below) => total + (below.values[index] ?? 0), 0);
      // An outline would make a bar that is too small to see look like one that counts.
      return scales.y(0) - scales.y(value) > 0.1
        ? `M${scales.x(x) - width / 2},${scales.y(base)}V${scales.y(base + value)}h${width}V${scales.y(base)}z`
        : "";
    });
    return <Filled key={name} look={look} path={bars.join("")} />;
  });
}

/** A sample of a series, to set beside its name. */
export function Swatch({ look, bar }: { look: number; bar?: boolean }): ReactNode {
  return (
    <svg aria-hidden="true" width={bar ? 12 : 34} height={12} className="shrink-0">
      {bar ? (
        <Filled look={look} path="M.5,.5h11v11h-11z" />
      ) : (
        <Curve
          look={look}
          points={[
            [0, 6],
            [34, 6],
          ]}
          markers={[[17, 6]]}
        />
      )}
    </svg>
  );
}
