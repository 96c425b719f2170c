export const FILE_LIMIT = 20 * 1024 * 1024;
export const WEAPON_LIMIT = 50_000;
export const UNPACKED_LIMIT = 2 * 1024 * 1024;

/** Why a file of this many bytes is refused, if it is. Ask before reading it. */
export function fileTooLarge(bytes: number): string | undefined {
  return bytes > FILE_LIMIT ? "This file is larger than 20 MB, so it was not opened." : undefined;
}

/** Why this many weapons at once are refused, if they are. */
export function tooManyWeapons(count: number): string | undefined {
  return count > WEAPON_LIMIT ? "This holds more than 50,000 weapons, so it was not opened." : undefined;
}

export const NOT_UTF8 =
  "This is not UTF-8 text, so some of its characters cannot be read. Save it again as UTF-8 (in a spreadsheet: Save As, then “CSV UTF-8”), or copy its cells and paste them here.";
