import { type ReactNode, useState } from "react";
import { Icon } from "../Icon.tsx";
import { ScrollX } from "../ScrollX.tsx";
import { ChartFrame } from "./ChartFrame.tsx";
import { Bars, Curves, type Series, Swatch } from "./marks.tsx";

export interface ChartData {
  title: string;
  /** Stacked bars in place of curves. */
  bars?: boolean;
  xLabel: string;
  yLabel: string;
  /** Evenly spaced and rising, each with its name: "AC 15". */
  points: { x: number; name: string }[];
  series: Series[];
  format: (value: number) => string;
  /** The index of the point that is read out until the user picks another. */
  start: number;
  /** A line under the chart. */
  note?: string;
}

const WIDEST_BAR = 48;

function DataTable({ title, xLabel, points, series, format }: ChartData): ReactNode {
  return (
    <ScrollX label={`${title}, as a table`} className="chart-table">
      <table className="table-plain">
        <thead>
          <tr>
            {[xLabel, ...series.map(({ name }) => name)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map(({ x, name }, index) => (
            <tr key={x}>
              <th scope="row">{name}</th>
              {series.map((column) => (
                <td key={column.name}>{format(column.values[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollX>
  );
}

function Plot({
  title,
  bars,
  xLabel,
  yLabel,
  points,
  series,
  format,
  start,
  height,
}: ChartData & { height?: number }): ReactNode {
  // A pick lasts until the data changes under it.
  const [picked, setPicked] = useState<{ index: number; of: ChartData["points"] }>();
  const current = picked?.of === points ? picked.index : start;
  const pick = (wanted: number): void => {
    const index = Math.max(0, Math.min(Math.round(wanted), points.length - 1));
    if (index !== current) setPicked({ index, of: points });
  };

  const xs = points.map(({ x }) => x);
  const [first = 0, second = first + 1] = xs;
  const step = second - first;
  const heights = xs.map((_, index) => {
    const values = series.map((one) => one.values[index] ?? 0);
    return bars ? values.reduce((a, b) => a + b, 0) : Math.max(...values);
  });
  // Rounded, so that floating-point dust on 100% does not raise the axis a notch.
  const tallest = Number(Math.max(...heights).toPrecision(9));
  const place = points[current]?.name;
  const readings = series.map(({ name, look, values }) => ({ name, look, text: format(values[current] ?? 0) }));

  return (
    <>
      <div className="chart-plot">
        <ChartFrame
          height={height}
          x={{ label: xLabel, domain: [first - step / 2, first + step * (xs.length - 0.5)], whole: true }}
          y={{ label: yLabel, domain: [0, tallest || 1], format }}
          onPoint={(at, scales) => pick((scales.x.invert(at.x) - first) / step)}
        >
          {(scales) => {
            const [bottom = 0, top = 0] = scales.y.range();
            const gap = scales.x(second) - scales.x(first);
            const width = bars ? Math.min(gap, WIDEST_BAR) : 3;
            const x = scales.x(first + step * current) - width / 2;
            return (
              <>
                <rect className="chart-cursor" x={x} y={top} width={width} height={bottom - top} />
                {bars ? (
                  <Bars {...{ xs, series, scales }} width={width * 0.78} />
                ) : (
                  <Curves {...{ xs, series, scales, current }} />
                )}
              </>
            );
          }}
        </ChartFrame>
        {/* An unseen slider gives keyboards and screen readers the same readings as a finger gets. */}
        <input
          type="range"
          aria-label={title}
          aria-valuetext={`${place}: ${readings.map(({ name, text }) => `${name} ${text}`).join(", ")}`}
          max={points.length - 1}
          value={current}
          onChange={(event) => pick(event.target.valueAsNumber)}
        />
      </div>
      <p className="chart-readout">
        <b>{place}</b>
        {readings.map(({ name, look, text }) => (
          <span key={name}>
            <Swatch look={look} bar={bars} /> {name} <b className="shrink-0">{text}</b>
          </span>
        ))}
      </p>
    </>
  );
}

/** Curves or bars that can be read point by point, or as a table. */
export function Chart({ data, height }: { data: ChartData; height?: number }): ReactNode {
  const [asTable, setAsTable] = useState(false);
  return (
    <figure aria-label={data.title} className="grid grid-cols-1 content-start gap-1">
      <div className="flex items-center justify-between gap-2">
        <h3 className="min-w-0 text-lg leading-5">{data.title}</h3>
        <button
          type="button"
          className="btn btn-quiet shrink-0"
          aria-label={`Table: ${data.title}`}
          aria-pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        >
          <Icon id="i-table" /> Table
        </button>
      </div>
      {asTable ? <DataTable {...data} /> : <Plot {...data} height={height} />}
      {data.note && <p className="text-xs text-muted">{data.note}</p>}
    </figure>
  );
}
