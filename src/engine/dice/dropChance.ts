import { checkWhole } from "./wholeNumber.ts";

const MOST_HIT_POINTS = 10_000;
const MOST_ATTACKS = 10_000;
/** A chance of standing that no longer shows when it is taken from 1. */
const NEGLIGIBLE = 1e-17;

/** The chance of any damage. It also checks that `pmf` is a distribution. */
function hurtChance(pmf: ArrayLike<number>): number {
  let total = 0;
  for (let n = 0; n < pmf?.length; n++) total += (pmf[n] as number) >= 0 ? (pmf[n] as number) : Number.NaN;
  if (Math.abs(total - 1) < 1e-6) return 1 - (pmf[0] as number) / total;
  throw new RangeError("The pmf must list the chance of each damage from 0 up, and add up to 1.");
}

/** `[j]` is the chance that j attacks which all deal damage drop the target. It ends early once that is certain. */
function dropsByHits(pmf: ArrayLike<number>, hitPoints: number, hits: number): number[] {
  let [least, most, hurt] = [0, 0, 0];
  for (let n = 1; n < pmf.length; n++) {
    if (pmf[n] === 0) continue;
    hurt += pmf[n] as number;
    least ||= n;
    most = n;
  }
  // The chance of each total so far that leaves the target standing. Totals only rise, so it is updated from the top.
  const standing = new Float64Array(hitPoints);
  standing[0] = 1;
  const drops = [0];
  for (let j = 0, stands = 1; j < hits && stands > NEGLIGIBLE; j++) {
    const low = j * least;
    const high = Math.min(j * most, hitPoints - 1);
    stands = 0;
    for (let total = Math.min(high + most, hitPoints - 1); total >= low + least; total--) {
      const last = Math.min(most, total - low);
      let chance = 0;
      for (let n = Math.max(least, total - high); n <= last; n++) {
        chance += (pmf[n] as number) * (standing[total - n] as number);
      }
      standing[total] = chance / hurt;
      stands += chance / hurt;
    }
    drops.push(high + most < hitPoints ? 0 : Math.max(1 - stands, 0));
  }
  return drops;
}

/** `[k]` is the chance that k + 1 attacks, each dealing damage by `pmf`, deal at least `hitPoints`. */
export function dropChance(pmf: ArrayLike<number>, hitPoints: number, attacks: number): Float64Array {
  checkWhole("hitPoints", hitPoints, 0, MOST_HIT_POINTS);
  checkWhole("attacks", attacks, 0, MOST_ATTACKS);
  const hurts = hurtChance(pmf);
  const chances = new Float64Array(attacks);
  if (hitPoints === 0 || hurts === 0) return chances.fill(hitPoints === 0 ? 1 : 0);

  // Misses are counted apart from damage, so that a long run of them costs next to nothing.
  // After k attacks, `ahead[j]` is the chance that they drop a target which has taken j hits besides.
  const ahead = dropsByHits(pmf, hitPoints, attacks);
  for (let k = 0; k < attacks; k++) {
    for (let j = 0; j < ahead.length - 1; j++) {
      ahead[j] = (ahead[j] as number) + hurts * ((ahead[j + 1] as number) - (ahead[j] as number));
    }
    chances[k] = ahead[0] as number;
  }
  return chances;
}
