import { fromLink, type LinkResult, linkedSystem, toLink } from "../engine/formats/link.ts";
import type { Design } from "../engine/model/design.ts";
import { isSystem, loadSystem } from "../engine/systems/registry.ts";
import { type KeptDraft, keepDraft, keptDraft, type Source } from "../storage/drafts.ts";
import { replaceDraft, tieDraft, useDraft } from "./draft.ts";
import { BUILDER, cancelAddressRetry, routeOf, useRoute, writeAddress } from "./route.ts";

// Keeps three things in step: the draft, the address, and the drafts kept for the next visit.

/** While an address is being opened, it stays as it came: reading never writes. */
let opening = false;
/** The latest address wins when two are waiting for their systems to load. */
let visits = 0;

async function readLink(link: string): Promise<LinkResult> {
  const system = linkedSystem(link);
  try {
    if (isSystem(system)) await loadSystem(system);
  } catch {
    return {
      ok: false,
      reason: "This weapon's rules could not be fetched. Check your connection and reload the page.",
    };
  }
  return fromLink(link);
}

/** Puts a kept draft back on the bench. */
export async function reopenDraft(kept: KeptDraft | undefined): Promise<boolean> {
  const read = kept && (await readLink(kept.link));
  if (read?.ok) replaceDraft(read.design, kept);
  return read?.ok ?? false;
}

export async function switchSystem(system: string): Promise<void> {
  await loadSystem(system);
  if (!(await reopenDraft(keptDraft(system)))) replaceDraft({ system, choices: {} }, { disposable: true });
}

/** Goes to the builder with this weapon. With a `source`, saving updates that saved weapon. */
export function openInBuilder(design: Design, source?: Source): void {
  history.pushState({ source }, "", toLink(design));
  void openAddress();
}

function openWeapon(design: Design): void {
  const draft = useDraft.getState();
  // Only this app's own history entries carry a source, so a pasted link is tied to no saved weapon.
  const source: Source | undefined = history.state?.source;
  opening = true;
  if (toLink(design) === toLink(draft.design) && source?.id === draft.source?.id) tieDraft(draft.lineage, draft.source);
  else replaceDraft(design, { source });
  opening = false;
}

async function openAddress(): Promise<void> {
  cancelAddressRetry();
  const visit = ++visits;
  const { hash } = location;
  const route = routeOf(hash);
  const isLink = route.screen === BUILDER && hash.length > "#/".length;
  const read = isLink ? await readLink(hash) : undefined;
  if (visit !== visits) return;
  if (read?.ok) openWeapon(read.design);
  useRoute.setState({ ...route, ...(read && (read.ok ? { notices: read.notices } : { problem: read.reason })) });
  const { design, source } = useDraft.getState();
  if (route.screen === BUILDER && !isLink) writeAddress(toLink(design), { source });
}

/** Opens the address and follows it from then on. `onSetAside` hears of a draft that a link replaced. */
export async function followAddress(onSetAside: (draft: KeptDraft) => void): Promise<void> {
  const linked = linkedSystem(location.hash);
  opening = true;
  await Promise.all([
    loadSystem(useDraft.getState().design.system),
    reopenDraft(keptDraft(isSystem(linked) ? linked : undefined)),
  ]);
  opening = false;
  const resumed = useDraft.getState();
  useDraft.temporal.getState().clear();

  useDraft.subscribe((draft, before) => {
    const { design, source, lineage, disposable } = draft;
    const link = toLink(design);
    const replaced = keepDraft(design.system, { link, source, lineage, disposable });
    if (opening && replaced) onSetAside(replaced);
    if (opening || useRoute.getState().screen !== BUILDER) return;
    writeAddress(link, { source });
    if (lineage !== before.lineage) useRoute.setState({ notices: [] });
  });
  addEventListener("popstate", () => void openAddress());
  await openAddress();
  if (resumed.disposable) useDraft.temporal.getState().clear();
}
