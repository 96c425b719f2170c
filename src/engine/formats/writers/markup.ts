const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Writes each match as an HTML entity. */
export function withEntities(text: string, live: RegExp): string {
  return text.replace(live, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}

/** Text for a format with no escapes that last: its brackets become round, and the other live marks go. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/[{[<]/g, "(")
    .replace(/[}\]>]/g, ")")
    .replace(/[*`~\\]/g, "");
}
