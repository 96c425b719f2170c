import type { ReactNode } from "react";
import type { WorkedAttack } from "../../engine/model/evaluation.ts";
import { critText, typesText } from "../../engine/model/statBlock.ts";
import { formatRange, signed } from "../../engine/model/units.ts";
import type { Worked } from "../../engine/model/working.ts";
import { Figure } from "./Figure.tsx";

/** Damage longer than this is an expression, and is set smaller. */
const SHORT_DAMAGE = 7;
/** Damage longer than this gets a row to itself. */
const LONG_DAMAGE = 9;

function Detail({ label, text, working }: { label: string; text: string; working?: Worked[] }): ReactNode {
  return (
    <div className="py-0.5">
      <span className="text-muted">{label} </span>
      <Figure text={text} working={working} />
    </div>
  );
}

function Way({ attack, showsToHit, alone }: { attack: WorkedAttack; showsToHit: boolean; alone: boolean }): ReactNode {
  const { damage, critDamage, crit, extra, rangeFt, working } = attack;
  const wide = alone || damage.length > LONG_DAMAGE;
  return (
    <li className={`min-w-0 flex-1 text-sm wrap-break-word ${wide ? "basis-full" : "basis-[28%]"}`}>
      <div className="caption">{attack.label}</div>
      <div className="mb-1 flex flex-wrap items-baseline gap-x-2">
        <div
          className={`max-w-full font-display leading-tight font-semibold text-accent ${damage.length > SHORT_DAMAGE ? "py-1.5 text-2xl" : wide ? "text-5xl" : "text-[2.5rem]"}`}
        >
          <Figure text={damage || "—"} working={working.damage} />
        </div>
        <div className={`font-medium ${wide ? "" : "w-full"}`}>
          <Figure text={damage ? typesText(attack) : "no damage"} />
          {extra && ` + ${extra.dice} ${extra.type ?? ""}`}
        </div>
      </div>
      <div className={wide ? "flex flex-wrap gap-x-4" : undefined}>
        {showsToHit && <Detail label="To hit" text={signed(attack.toHit)} working={working.toHit} />}
        {rangeFt && <Detail label="Range" text={formatRange(rangeFt)} working={working.range} />}
        {crit && <Detail label="Crit" text={critText(crit)} working={working.crit} />}
        {critDamage && critDamage !== damage && <Detail label="On a crit" text={critDamage} />}
      </div>
    </li>
  );
}

/** Every way of attacking, side by side. */
export function Attacks({ attacks }: { attacks: WorkedAttack[] }): ReactNode {
  const showsToHit = attacks.some((attack) => attack.toHit !== 0 || attack.working.toHit);
  return (
    <ul aria-label="Attacks" className="flex flex-wrap gap-3 empty:hidden">
      {attacks.map((attack) => (
        <Way key={attack.id} attack={attack} showsToHit={showsToHit} alone={attacks.length === 1} />
      ))}
    </ul>
  );
}
