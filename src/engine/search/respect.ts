import type { Profile } from "./profile.ts";

export type Reading = string | number | boolean | undefined;

/** One way in which two weapons can differ. */
export interface Respect<T extends Reading = Reading> {
  label: string;
  /** Undefined where the weapon, or its system, has nothing to say. A boolean is something to have or lack. */
  read(profile: Profile): T | undefined;
  /** Reads it together with its like, as with damage types: a field that can set one of them can set any. */
  kin?(profile: Profile): unknown;
  /** How much it matters that a build has `have` where the original has `want`. Called only when they differ. */
  gap(want: T, have: T): number;
  /** How much it matters that a build has nothing to say. */
  unsaid?: number;
  show?(value: T, profile: Profile): string;
  /** Higher is better. Without it, two different values are simply different. */
  merit?(value: T): number;
  /** A weapon that differs only in minor respects is the same weapon. */
  minor?: boolean;
}

export function gapIn(respect: Respect, want: Reading, have: Reading): number {
  if (want === undefined || want === have) return 0;
  return have === undefined ? (respect.unsaid ?? 0) : respect.gap(want, have);
}
