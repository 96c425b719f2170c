import type { Row } from "./rows.ts";
import { causeOf, tell } from "./write.ts";

type Listed = Pick<Row, "design" | "fetchImage">;

async function whole<Weapon extends Listed>(weapon: Weapon): Promise<Weapon> {
  const image = await weapon.fetchImage?.();
  return image ? { ...weapon, design: { ...weapon.design, image } } : weapon;
}

function refuse(error: unknown): void {
  tell(`Could not read a weapon's picture, so nothing was done. ${causeOf(error)}`, false);
}

/** Opens, copies or exports a listed weapon once its own picture has been read, and not at all if it cannot be. */
export function whenWhole<Weapon extends Listed>(weapon: Weapon, act: (weapon: Weapon) => unknown): void {
  whole(weapon).then(act, refuse);
}

export function whenAllWhole<Weapon extends Listed>(
  weapons: readonly Weapon[],
  act: (weapons: Weapon[]) => void,
): void {
  Promise.all(weapons.map(whole)).then(act, refuse);
}
