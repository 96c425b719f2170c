/** The chance of each total of a formula, found by trying every face of every die. */
export function totalsOf({ terms, flat }) {
  let totals = new Map([[flat, 1]]);
  for (const { sides, factor } of terms.flatMap((term) => Array(term.count).fill(term))) {
    const next = new Map();
    for (const [total, chance] of totals) {
      for (let face = 1; face <= sides; face++) {
        next.set(total + face * factor, (next.get(total + face * factor) ?? 0) + chance / sides);
      }
    }
    totals = next;
  }
  return totals;
}

/** The largest difference between two lists of chances. A missing one counts as 0. */
export function largestGap(a, b) {
  let gap = 0;
  for (let n = 0; n < Math.max(a.length, b.length); n++) gap = Math.max(gap, Math.abs((a[n] ?? 0) - (b[n] ?? 0)));
  return gap;
}
