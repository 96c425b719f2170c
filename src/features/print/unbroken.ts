/** A line may break between the coins of "2 gp 5 sp", but not between a number and its unit. */
export function unbroken(amount: string): string {
  return amount.replace(/(?<=\d) /g, "\u00a0");
}
