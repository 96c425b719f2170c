import { isImage } from "../engine/designs/restore.ts";
import type { RawRecord } from "../engine/formats/records.ts";

// A weapon's own picture is hundreds of times the size of the rest of it, so the database keeps the two apart.

export const PICTURES = "pictures";

const WHOLE_FORMAT = 2;
/** Release 0.3 would show such a record, and copy it, without its picture. */
const PARTED_FORMAT = 3;

interface Stored extends RawRecord {
  format?: unknown;
  image?: unknown;
  pictureApart?: unknown;
}

export function isParted({ format, pictureApart }: Stored): boolean {
  return format === PARTED_FORMAT && pictureApart === true;
}

/** A record that is newer, or whose picture is damaged, stays in one piece. */
export function parted(whole: Stored): { record: Stored; picture?: string } {
  const { image, ...rest } = whole;
  if (whole.format !== WHOLE_FORMAT || !isImage(image)) return { record: whole };
  return { record: { ...rest, format: PARTED_FORMAT, pictureApart: true }, picture: image };
}

/** A parted record as it was given to be stored or, without its picture, all the rest of it. */
export function joined({ pictureApart, ...record }: Stored, picture?: string): Stored {
  return { ...record, format: WHOLE_FORMAT, ...(picture && { image: picture }) };
}

/** Any stored weapon in a form that the engine reads, less a picture that is kept apart. */
export function withoutPictureApart(stored: Stored): Stored {
  return isParted(stored) ? joined(stored) : stored;
}
