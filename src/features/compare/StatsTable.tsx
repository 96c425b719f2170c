import type { ReactNode } from "react";
import { critText, damageText } from "../../engine/model/statBlock.ts";
import { formatRange, signed } from "../../engine/model/units.ts";
import { capitalise } from "../../engine/model/words.ts";
import { shown } from "../../engine/model/working.ts";
import { entryOf } from "../../engine/systems/registry.ts";
import { useUnits } from "../../state/preferences.ts";
import { Swatch } from "../../ui/chart/marks.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { ScrollX } from "../../ui/ScrollX.tsx";
import { Picture } from "../card/Picture.tsx";
import { AttackOptions } from "../odds/InputFields.tsx";
import { type Compared, labelOf } from "./comparison.ts";

interface Props {
  weapons: Compared[];
  onAttack: (weapon: Compared, attackId: string) => void;
  onOpen: (weapon: Compared) => void;
  onRemove: (weapon: Compared) => void;
}

/** They follow the rows that each system adds. */
const LAST_ROWS = ["Legal", "House rules", "System"];
const ROW_HEAD = "sticky left-0 z-10 w-20 bg-surface text-xs leading-5 text-muted sm:w-32";

/** A weapon's stats by their labels. Those that it lacks are empty. */
function statsOf({ sheet, attackId }: Compared, inUnits: (text: string) => string): Record<string, string | undefined> {
  const attack = sheet.attacks.find(({ id }) => id === attackId);
  return {
    Damage: attack && damageText(attack),
    "To hit": attack?.toHit ? signed(attack.toHit) : undefined,
    Crit: attack?.crit && critText(attack.crit),
    "On a crit": attack?.critDamage,
    Range: attack?.rangeFt && inUnits(formatRange(attack.rangeFt)),
    Hands: sheet.hands && capitalise(sheet.hands),
    Price: sheet.cost && shown(sheet.cost),
    Weight: sheet.weight && inUnits(shown(sheet.weight)),
    Properties: sheet.properties.map(({ label, typed }) => (typed ? label : inUnits(label))).join(", "),
    Type: sheet.typeLine,
    ...Object.fromEntries((sheet.facts ?? []).map(({ label, value }) => [label, inUnits(value)])),
    ...Object.fromEntries(
      sheet.budgets.map(({ label, spent, limit, unit }) => [label, `${spent} of ${limit} ${unit}`]),
    ),
    Legal: sheet.legal ? "Yes" : "No",
    "House rules": sheet.houseRules.join(", "),
    System: entryOf(sheet.system).title,
  };
}

function Heading({ weapon }: { weapon: Compared }): ReactNode {
  return (
    <th scope="col" className="min-w-30 align-bottom text-ink">
      <div className="flex items-center gap-2 pt-1">
        <Picture id={weapon.sheet.picture} className="size-9 text-accent" />
        <Swatch look={weapon.index} />
      </div>
      <div className="mt-1 font-display text-base leading-5 wrap-anywhere sm:text-lg">{labelOf(weapon)}</div>
    </th>
  );
}

export function StatsTable({ weapons, onAttack, onOpen, onRemove }: Props): ReactNode {
  const inUnits = useUnits();
  const stats = weapons.map((weapon) => statsOf(weapon, inUnits));
  const labels = [...new Set(stats.flatMap(Object.keys))]
    .filter((label) => stats.some((own) => own[label]))
    .sort((a, b) => LAST_ROWS.indexOf(a) - LAST_ROWS.indexOf(b));

  function row(
    label: string,
    cell: (weapon: Compared) => ReactNode,
    marked?: (weapon: Compared) => boolean,
  ): ReactNode {
    return (
      <tr key={label}>
        <th scope="row" className={ROW_HEAD}>
          {label}
        </th>
        {weapons.map((weapon) => (
          <td key={weapon.index} className={`wrap-anywhere ${marked?.(weapon) ? "bg-tint font-semibold" : ""}`}>
            {marked?.(weapon) && (
              <Icon id="i-equal-not" label="Differs:" className="mr-1 inline align-[-0.2em] text-accent" />
            )}
            {cell(weapon)}
          </td>
        ))}
      </tr>
    );
  }

  function attackCell(weapon: Compared): ReactNode {
    const { attacks } = weapon.sheet;
    if (attacks.length < 2) return attacks[0]?.label ?? "—";
    return (
      <select
        aria-label={`Attack of ${labelOf(weapon)}`}
        className="input max-w-48 px-1 text-sm"
        value={weapon.attackId}
        onChange={(event) => onAttack(weapon, event.target.value)}
      >
        <AttackOptions attacks={attacks} />
      </select>
    );
  }

  function actionsCell(weapon: Compared): ReactNode {
    const name = labelOf(weapon);
    return (
      <div className="flex gap-1">
        <button
          type="button"
          className="btn px-2 whitespace-nowrap"
          aria-label={`Open ${name} in the builder`}
          onClick={() => onOpen(weapon)}
        >
          Open
        </button>
        <button
          type="button"
          className="btn btn-quiet px-0"
          aria-label={`Remove ${name}`}
          onClick={() => onRemove(weapon)}
        >
          <Icon id="i-trash-2" />
        </button>
      </div>
    );
  }

  const stat = (label: string, index: number): string => stats[index]?.[label] || "—";
  return (
    <div>
      <ScrollX label="Stats side by side" className="sheet scroll-pl-20">
        <table className="table-plain lg:table-fixed [&_tbody_tr:last-child>*]:border-0">
          <thead>
            <tr>
              <td className={ROW_HEAD} />
              {weapons.map((weapon) => (
                <Heading key={weapon.index} weapon={weapon} />
              ))}
            </tr>
          </thead>
          <tbody>
            {row("Attack", attackCell)}
            {labels.map((label) =>
              row(
                label,
                ({ index }) => stat(label, index),
                ({ index }) => stat(label, index) !== stat(label, 0),
              ),
            )}
            {row("Actions", actionsCell)}
          </tbody>
        </table>
      </ScrollX>
      {weapons.length > 1 && (
        <p className="mt-1.5 flex items-center gap-1 text-xs text-muted">
          <Icon id="i-equal-not" label="The not-equal sign" /> marks what differs from the first weapon.
        </p>
      )}
    </div>
  );
}
