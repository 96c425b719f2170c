import { memo, type ReactNode, type RefCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { ViewProps } from "./TableView.tsx";
import { TickRow } from "./ticks.tsx";
import type { TableRow } from "./useDataTable.ts";
import { useSlots } from "./useSlots.ts";
import { useWindowRows } from "./useWindowRows.ts";
import "./cards.css";

export interface CardProps<Row extends object> extends ViewProps<Row> {
  card: (row: Row) => ReactNode;
  /** Upright cards at every width, each with its tick box in a corner. Otherwise only a narrow window has cards. */
  asCards?: boolean;
  /** A card's least width and usual height. As many as fit stand side by side. */
  cardSize?: { rem: number; px: number };
}

const MOST_ACROSS = 6;
const CARD_SIZE = { rem: 20, px: 98 };

interface PlaceProps<Row extends object> extends Pick<CardProps<Row>, "card" | "nameOf" | "asCards"> {
  row: TableRow<Row>;
  selected: boolean;
  /** Of the line of cards that it is in. */
  index: number;
  slot?: number;
  gap: number;
  position: number;
  count: number;
  measure?: RefCallback<HTMLElement>;
}

function PlainCard<Row extends object>(props: PlaceProps<Row>): ReactNode {
  const { row, selected, index, slot, gap, position, count, card, nameOf, asCards, measure } = props;
  const tick = nameOf && <TickRow {...{ row, selected }} name={nameOf(row.original)} />;
  return (
    <li
      // A new function each time, so that a refilled card is measured again.
      ref={(element) => measure?.(element)}
      data-slot={slot}
      data-index={index}
      aria-posinset={position}
      aria-setsize={count}
      style={{ marginTop: gap }}
      className="pb-2"
    >
      {asCards ? (
        <div className="mini-card upright-card">
          {tick}
          {card(row.original)}
        </div>
      ) : (
        <div className={`surface flex h-full items-center ${selected ? "border-accent bg-tint" : ""}`}>
          {tick}
          <div className={`min-w-0 flex-1 py-2 text-sm ${nameOf ? "pr-1" : "px-3"}`}>{card(row.original)}</div>
        </div>
      )}
    </li>
  );
}

const Card = memo(PlainCard) as typeof PlainCard;

/** A grid of cards, of which only the lines in the window are drawn. */
export function CardView<Row extends object>(props: CardProps<Row>): ReactNode {
  const { table, label, card, nameOf, asCards, cardSize = CARD_SIZE } = props;
  const { rows } = table.getRowModel();
  const frame = useRef<HTMLDivElement>(null);
  // Nothing is drawn until it is known, since drawing the cards twice would hold up the first of them.
  const [across, setAcross] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const leastPx = cardSize.rem * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fit = (): void => setAcross(Math.min(MOST_ACROSS, Math.floor(element.clientWidth / leastPx) || 1));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [cardSize.rem]);
  const firsts = useMemo(() => (across === 1 ? rows : rows.filter((_, at) => at % across === 0)), [rows, across]);
  const { places, rest, list, measure } = useWindowRows(firsts, cardSize.px, props.bookmark);
  const cards = places.flatMap(({ index, gap }) =>
    rows.slice(index * across, (index + 1) * across).map((row, at) => ({ row, index, gap, at })),
  );
  // By card and not by line, so that the focus follows a card that moves.
  const slots = useSlots(cards.map(({ row }) => row.id));

  return (
    <div ref={frame}>
      <ul
        {...list}
        aria-label={label}
        className="grid gap-x-2 [overflow-anchor:none]"
        style={{ paddingBottom: rest, gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}
      >
        {cards.map(({ row, index, gap, at }) => (
          <Card
            key={slots.get(row.id)}
            slot={slots.get(row.id)}
            {...{ row, index, gap, card, nameOf, asCards }}
            selected={row.getIsSelected()}
            position={index * across + at + 1}
            count={rows.length}
            measure={at === 0 ? measure : undefined}
          />
        ))}
      </ul>
    </div>
  );
}
