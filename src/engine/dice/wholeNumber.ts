import { numberText } from "../model/words.ts";

/** Refuses a caller's number unless it is whole and in range. */
export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = `${numberText(min)} to ${numberText(max)}`;
  const given = typeof value === "number" ? value : JSON.stringify(value);
  throw new RangeError(`${name} must be a whole number from ${range}, not ${given}.`);
}
