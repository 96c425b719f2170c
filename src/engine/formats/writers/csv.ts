import Papa from "papaparse";
import { critText } from "../../model/statBlock.ts";
import { formatRange, signed } from "../../model/units.ts";
import { capitalise } from "../../model/words.ts";
import { mainAttack, otherAttacks, useOf } from "./fifthEdition.ts";
import {
  attackFact,
  factText,
  hitText,
  labelsOf,
  priceText,
  summaryOf,
  systemFacts,
  systemTitle,
  weightText,
} from "./summary.ts";
import type { Weapon, Writer } from "./writer.ts";

/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** Where a formula could start: a cell's beginning, or a semicolon, at which Excel splits in much of Europe. */
const FORMULA_START = /^(?=\s*[=+\-@＝＋－＠]|[\t\r])|(?<=;)(?=[=+\-@])/g;

function details(weapon: Weapon): string {
  const { toHit = 0 } = mainAttack(weapon) ?? {};
  return [
    ...(toHit === 0 ? [] : [{ label: "To hit", value: signed(toHit) }]),
    ...otherAttacks(weapon).map((attack) => attackFact(attack, weapon)),
    ...systemFacts(weapon),
    ...summaryOf(weapon).caveats,
  ]
    .map(factText)
    .join("; ");
}

type Columns = Record<string, (weapon: Weapon) => string | undefined>;

const COLUMNS: Columns = {
  Name: ({ name }) => name,
  Proficiency: ({ proficiency = "" }) => capitalise(proficiency),
  Use: (weapon) => capitalise(useOf(weapon)),
  Hands: ({ hands = "" }) => capitalise(hands),
  Damage: (weapon) => {
    const attack = mainAttack(weapon);
    return attack && hitText(attack, weapon);
  },
  Crit: (weapon) => {
    const crit = mainAttack(weapon)?.crit;
    return crit && critText(crit);
  },
  Range: ({ attacks }) => {
    const rangeFt = attacks.find((attack) => attack.rangeFt)?.rangeFt;
    return rangeFt && formatRange(rangeFt);
  },
  Properties: ({ properties }) => labelsOf(properties),
  Cost: ({ costCp }) => priceText({ costCp }),
  Weight: weightText,
  Notes: ({ notes }) => notes,
  System: systemTitle,
  Details: details,
  Link: ({ link }) => link,
};

/** A collection's own columns come last, and only if they say something. */
function columnsFor(weapons: Weapon[]): Columns {
  const columns = { ...COLUMNS };
  if (weapons.some(({ quantity = 1 }) => quantity !== 1)) columns.Quantity = ({ quantity = 1 }) => String(quantity);
  if (weapons.some(({ markup }) => markup)) columns["Asking price"] = priceText;
  return columns;
}

export const csv: Writer = {
  write(weapons) {
    const columns = columnsFor(weapons);
    const cells = Object.values(columns);
    const rows = weapons.map((weapon) => cells.map((cell) => (cell(weapon) ?? "").replace(FORMULA_START, "'")));
    return `${BYTE_ORDER_MARK}${Papa.unparse([Object.keys(columns), ...rows])}\r\n`;
  },
};
