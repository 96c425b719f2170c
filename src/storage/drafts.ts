import type { Choices } from "../engine/model/fields.ts";

/** The saved weapon that a draft was opened from, as it was then. */
export interface Source {
  id: string;
  revision: string;
}

export interface KeptDraft {
  link: string;
  /** With those that do not apply at present, which a link leaves out. */
  choices?: Choices;
  source?: Source;
  /** Shared by every edit of one weapon, and new whenever another weapon takes its place. */
  lineage: string;
  /** Untouched since it came from a preset, New or "Surprise me", so not worth setting aside. */
  disposable?: boolean;
}

type Area = "localStorage" | "sessionStorage";

const LAST = "weapon-workshop.draft";
const SET_ASIDE = "weapon-workshop.set-aside";
const MOST_SET_ASIDE = 20;

// Storage may be blocked or full. The address holds the draft as well, so the builder carries on.
function read(key: string, area: Area = "localStorage"): KeptDraft[] {
  try {
    return [JSON.parse(window[area].getItem(key) ?? "[]")].flat().filter((draft) => typeof draft?.link === "string");
  } catch {
    return [];
  }
}

function write(key: string, value: KeptDraft | KeptDraft[], area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The last draft in one system. With no system, this tab's last, or else the last of any tab. */
export function keptDraft(system?: string): KeptDraft | undefined {
  return system ? read(`${LAST}.${system}`)[0] : (read(LAST, "sessionStorage")[0] ?? read(LAST)[0]);
}

/** Drafts that another weapon replaced, the latest first. */
export function draftsSetAside(): KeptDraft[] {
  return read(SET_ASIDE);
}

/** Stores a system's draft. If that replaces other work, sets it aside and returns it. */
export function keepDraft(system: string, draft: KeptDraft): KeptDraft | undefined {
  write(LAST, draft, "sessionStorage");
  const old = keptDraft(system);
  const replaced = old && !old.disposable && old.lineage !== draft.lineage && old.link !== draft.link ? old : undefined;
  if (replaced) {
    const others = draftsSetAside().filter(
      ({ link, lineage }) => link !== replaced.link && lineage !== replaced.lineage,
    );
    if (!write(SET_ASIDE, [replaced, ...others].slice(0, MOST_SET_ASIDE))) return undefined;
  }
  write(`${LAST}.${system}`, draft);
  write(LAST, draft);
  return replaced;
}
