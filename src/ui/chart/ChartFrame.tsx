import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import "./chart.css";

export interface Axis {
  label: string;
  domain: [number, number];
  /** A tick's text. */
  format?: (value: number) => string;
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
}

export interface Scales {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

interface Props {
  x: Axis;
  /** Its domain is widened to round numbers. */
  y: Axis;
  height?: number;
  /** Hears where a finger or the mouse is, in pixels of the drawing. */
  onPoint?: (at: { x: number; y: number }, scales: Scales) => void;
  children: (scales: Scales) => ReactNode;
}

const MARGIN = { top: 26, right: 10, bottom: 38, left: 42 };
const TICK_GAP = { x: 48, y: 40 };

function ticksOf(scale: Scales["x"], { whole, format = String }: Axis, count: number): [number, string][] {
  return scale
    .ticks(count)
    .filter((tick) => !whole || Number.isInteger(tick))
    .map((tick) => [Math.round(scale(tick)), format(tick)]);
}

/**
 * Labelled axes around whatever is drawn, at the width that it is given, so that text and lines stay crisp.
 * It is hidden from screen readers: give them the data another way.
 */
export function ChartFrame({ x, y, height = 190, onPoint, children }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);

  const { top, left } = MARGIN;
  const right = width - MARGIN.right;
  const bottom = height - MARGIN.bottom;
  const rows = (bottom - top) / TICK_GAP.y;
  const scales = { x: scaleLinear(x.domain, [left, right]), y: scaleLinear(y.domain, [bottom, top]).nice(rows) };
  const point = ({ clientX, clientY }: { clientX: number; clientY: number }): void => {
    const box = svg.current?.getBoundingClientRect();
    if (box) onPoint?.({ x: clientX - box.left, y: clientY - box.top }, scales);
  };

  return (
    <svg
      ref={svg}
      aria-hidden="true"
      className="chart-frame"
      height={height}
      onPointerDown={point}
      onPointerMove={point}
    >
      {right > left && (
        <>
          <text y={12}>{y.label}</text>
          {ticksOf(scales.y, y, rows).map(([at, text]) => (
            <g key={at}>
              <line className="chart-grid" x1={left} x2={right} y1={at} y2={at} />
              <text x={left - 6} y={at + 4} textAnchor="end">
                {text}
              </text>
            </g>
          ))}
          {ticksOf(scales.x, x, (right - left) / TICK_GAP.x).map(([at, text]) => (
            <g key={at}>
              <line className="chart-axis" x1={at} x2={at} y1={bottom} y2={bottom + 4} />
              <text x={at} y={bottom + 17} textAnchor="middle">
                {text}
              </text>
            </g>
          ))}
          <text x={(left + right) / 2} y={height - 4} textAnchor="middle">
            {x.label}
          </text>
          {children(scales)}
          <line className="chart-axis" x1={left} x2={right} y1={bottom} y2={bottom} />
        </>
      )}
    </svg>
  );
}
