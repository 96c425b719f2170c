import { zipSync } from "fflate";
import { counter } from "../../engine/formats/counter.ts";
import type { Weapon } from "../../engine/formats/writers/writer.ts";
import { download } from "../../ui/download.ts";
import { type ExportFormat, FORMATS } from "./formats.ts";

const LONGEST_STEM = 50;
/** Names that Windows keeps for devices. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A weapon's name as one that any file system takes. */
function stemOf({ name }: Weapon): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["weapon"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("").replace(RESERVED, "$&-weapon");
}

export function downloadFile(weapons: Weapon[], format: ExportFormat, content: BlobPart): void {
  const { extension, type } = FORMATS[format];
  const [only, second] = weapons;
  const stem = only && !second ? stemOf(only) : "weapons";
  // Several formats share an extension, so the name says which this is.
  const kind = [extension, "text"].includes(format) ? "" : `-${format}`;
  download(`${stem}${kind}.${extension}`, content, type);
}

/** One file for each weapon. Namesakes are numbered. */
export function downloadZip(format: ExportFormat, files: { weapon: Weapon; bytes: Uint8Array }[]): void {
  const uses = counter();
  const entries = files.map(({ weapon, bytes }) => {
    const stem = stemOf(weapon);
    const count = uses(stem);
    return [`${stem}${count > 1 ? ` (${count})` : ""}.${FORMATS[format].extension}`, bytes];
  });
  const zip = zipSync(Object.fromEntries(entries), { level: 0 });
  download(`weapons-${format}.zip`, zip as Uint8Array<ArrayBuffer>, "application/zip");
}
