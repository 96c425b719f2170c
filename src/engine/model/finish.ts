import type { AttackRules } from "./attackRules.ts";
import { EXPRESSION_LIMITS, filledIn, parseExpression, pastLimits } from "./expression.ts";
import { type Formula, flat, formulaText, gathered, sum, weaponDice, withMoreDice } from "./formula.ts";
import { failure, type Result } from "./result.ts";
import { signed } from "./units.ts";
import type { AttackParts, Expression, Weapon, WeaponParts, WorkedAttack } from "./weapon.ts";
import { shown, type Worked } from "./working.ts";

/** A roll, and how the card writes it. */
interface Damage {
  formula: Formula;
  text: string;
}

const DICE_OF_LADDERS = new WeakMap<readonly string[], Map<string, Formula | undefined>>();

/** The dice on the rung that the working ends on. Searches ask about the same few ladders again and again. */
function diceOn(die: Worked): Formula | undefined {
  if (typeof die.scale === "string") return undefined;
  const known = DICE_OF_LADDERS.get(die.scale) ?? new Map<string, Formula | undefined>();
  const rung = shown(die);
  if (!known.has(rung)) {
    DICE_OF_LADDERS.set(die.scale, known);
    const parsed = parseExpression(rung);
    const terms = parsed.ok && parsed.formula.terms.map((term) => ({ ...term, weapon: true }));
    known.set(rung, parsed.ok && terms ? { terms, flat: parsed.formula.flat } : undefined);
  }
  return known.get(rung);
}

function readDamage(expression: Expression, dice: string, rolls: number, bonus: number): Result<Damage> {
  const variables = { ...expression.variables, [expression.diceName]: weaponDice(dice, rolls) };
  const parsed = parseExpression(expression.text, variables);
  if (!parsed.ok) return parsed;
  const formula = sum(parsed.formula, flat(bonus));
  const added = bonus === 0 ? "" : ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  const typed = filledIn(expression.text, variables) + added;
  // Filling in lengthens it, and the result must still be an expression that can be read.
  const text = typed.length > EXPRESSION_LIMITS.characters ? formulaText(gathered(formula)) : typed;
  if (text.length > EXPRESSION_LIMITS.characters) {
    return failure(`Filled in, it is longer than ${EXPRESSION_LIMITS.characters} characters.`);
  }
  const reason = pastLimits(formula);
  return reason ? failure(reason) : { ok: true, formula, text };
}

const DAMAGE_READ = new Map<string, Result<Damage>>();
const MOST_REMEMBERED = 1000;

/**
 * A technique's damage, with the weapon's dice rolled `rolls` times and a flat bonus after it.
 * A search asks about the same few again and again, so the answers are remembered.
 */
export function expressionDamage(expression: Expression, dice: string, rolls: number, bonus: number): Result<Damage> {
  const key = JSON.stringify([expression, dice, rolls, bonus]);
  const damage = DAMAGE_READ.get(key) ?? readDamage(expression, dice, rolls, bonus);
  if (DAMAGE_READ.size >= MOST_REMEMBERED) DAMAGE_READ.clear();
  DAMAGE_READ.set(key, damage);
  return damage;
}

/** What a hit and a crit deal before any extra dice. Undefined where there are no dice, or they cannot be read. */
function ownDamage(
  { working, expression }: AttackParts,
  dice: Formula | undefined,
  rules: AttackRules,
): { hit: Damage; crit?: Damage } | undefined {
  const bonus = working.bonus?.value ?? 0;
  const rolls = working.crit?.multiplier.value;
  if (rules.roll === "opposed") {
    return { hit: { formula: flat(bonus - (working.reduction?.value ?? 0)), text: signed(bonus) } };
  }
  if (!dice) return undefined;
  if (expression) {
    const hit = expressionDamage(expression, formulaText(dice), 1, bonus);
    const crit = expressionDamage(expression, formulaText(dice), rolls ?? 1, bonus);
    return hit.ok && crit.ok ? { hit, crit } : undefined;
  }
  const hit = bonus === 0 ? dice : sum(dice, flat(bonus));
  const again = rolls && rules.critMultipliesBonus ? (rolls - 1) * hit.flat : 0;
  const crit = rolls ? sum(withMoreDice(hit, rolls), flat(again + (working.crit?.bonus ?? 0))) : undefined;
  // Only the text is raised to the least damage: the odds do that once, after every modifier.
  const raised = hit.terms.length === 0 && rules.leastDamage > 0 ? flat(Math.max(rules.leastDamage, hit.flat)) : hit;
  return { hit: { formula: hit, text: formulaText(raised) }, crit: crit && { formula: crit, text: formulaText(crit) } };
}

function plus(own: Damage | undefined, extra: Formula | undefined, asTyped: boolean): Damage | undefined {
  if (!extra) return own;
  const formula = own ? sum(own.formula, extra) : extra;
  return { formula, text: own && asTyped ? `${own.text} + ${formulaText(extra)}` : formulaText(formula) };
}

function finishAttack(parts: AttackParts, rules: AttackRules): WorkedAttack {
  const { working, extraDice, expression, unreachable, fragile } = parts;
  const dice = working.die && diceOn(working.die);
  const own = ownDamage(parts, dice, rules);
  const crit = working.crit && { from: working.crit.from.value, multiplier: working.crit.multiplier.value };
  // Extra dice alone are a weapon's damage only where it was given none of its own.
  const extra = own || !working.die ? extraDice?.formula : undefined;
  const extraRolls = crit && rules.roll === "d20" && rules.critRollsExtraDice ? crit.multiplier : 1;
  const hit = plus(own?.hit, extra, Boolean(expression));
  const critical = crit && plus(own?.crit, extra && withMoreDice(extra, extraRolls), Boolean(expression));
  return {
    id: parts.id,
    label: parts.label,
    dice: dice && formulaText(dice),
    damage: own?.hit.text ?? "",
    critDamage: critical?.text,
    types: parts.types,
    typesMode: parts.types.length > 1 ? (parts.typesMode ?? "or") : undefined,
    extra: extraDice && { dice: formulaText(extraDice.formula), ...(extraDice.type && { type: extraDice.type }) },
    toHit: working.toHit?.value ?? 0,
    crit,
    rangeFt: working.range && [working.range[0].value, working.range[1].value],
    mode: parts.mode,
    grip: parts.grip,
    variant: parts.variant,
    expression,
    working,
    rolling: hit && { hit: hit.formula, crit: critical?.formula, unreachable, fragile },
  };
}

/** Derives every figure of the attacks from their working, so that one more step changes them all. */
export function finish(parts: WeaponParts, rules: AttackRules): Weapon {
  const attacks = parts.attacks.map((attack) => finishAttack(attack, rules));
  return Object.assign({}, parts, { attacks, main: attacks.find(({ variant }) => !variant) });
}
