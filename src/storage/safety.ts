// What is known of how safe the armory is. It is kept apart from the armory, so that it can outlive it.

type Fact = "firstSave" | "lastBackup" | "wiped";

const PREFIX = "weapon-workshop.armory.";

/** When it happened, in milliseconds since 1970. */
export function dateOf(fact: Fact): number | undefined {
  try {
    return Number(localStorage.getItem(PREFIX + fact)) || undefined;
  } catch {
    return undefined;
  }
}

export function setDate(fact: Fact, time: number | undefined): void {
  try {
    localStorage.setItem(PREFIX + fact, String(time));
  } catch {
    // Full or blocked storage must not stop a save or a backup.
  }
}

/** Asks the browser not to clear the armory when it is short of space. Pages on plain HTTP cannot ask. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Safari, and every browser on an iPhone or iPad. */
export function clearsAfterAWeek(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent) && !isInstalled();
}

export const SEVEN_DAYS_ADVICE =
  "Safari clears a site's data after seven days without a visit, unless the site is installed, and the installed app starts empty. So back up your armory, install the app (Share, then Add to Home Screen or Add to Dock), and restore the backup there.";
