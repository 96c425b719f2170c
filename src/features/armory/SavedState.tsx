import { type ReactNode, useEffect, useState, useTransition } from "react";
import { fromLink, toLink } from "../../engine/formats/link.ts";
import type { Design } from "../../engine/model/design.ts";
import { revisionOf, saveDraft } from "../../state/armory/draft.ts";
import { useDraft } from "../../state/draft.ts";
import { onChange, readWeaponsAt } from "../../storage/database.ts";
import type { Source } from "../../storage/drafts.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";
import { titleOf } from "./saveOver.ts";

/** What the armory holds now for the draft's weapon. Undefined until that is known. */
function useStored(source: Source, system: string): { revision?: string } | undefined {
  const [found, setFound] = useState<{ source: Source; revision?: string }>();
  useEffect(() => {
    let wanted = true;
    async function look(): Promise<void> {
      const [raw] = await readWeaponsAt([source.id]).catch(() => []);
      if (wanted) setFound({ source, revision: revisionOf(raw, system) });
    }
    void look();
    const stop = onChange(look);
    return () => {
      wanted = false;
      stop();
    };
  }, [source, system]);
  return found?.source === source ? found : undefined;
}

function standing(stored: string | undefined, opened: string, draft: Design): string {
  if (stored === toLink(draft)) return "Saved in your armory";
  if (stored === undefined) return "No longer in your armory";
  if (stored !== opened) return "Changed elsewhere too";
  const saved = fromLink(stored);
  return saved.ok && saved.design.name !== draft.name
    ? `Save will replace ${titleOf(saved.design)}`
    : "Changed since the last save";
}

async function saveCopy(): Promise<void> {
  const draft = useDraft.getState();
  await saveDraft(draft, true);
  if (useDraft.getState().source !== draft.source) toast("You are now editing the copy.");
}

export default function SavedState({ source }: { source: Source }): ReactNode {
  const design = useDraft((draft) => draft.design);
  const stored = useStored(source, design.system);
  const saved = stored?.revision === toLink(design);
  const [copying, startCopying] = useTransition();
  return (
    <>
      {stored && (
        <span className={`flex min-w-0 items-center gap-1.5 ${saved ? "" : "font-medium text-ink"}`}>
          <Icon id={saved ? "i-circle-check" : "i-circle-dashed"} className="text-accent" />
          <span className="line-clamp-2 leading-4 wrap-anywhere">
            {standing(stored.revision, source.revision, design)}
          </span>
        </span>
      )}
      <button
        type="button"
        className="link ml-auto h-11 shrink-0 pl-2 -outline-offset-4"
        // The second press of a double one may come after the first copy is made.
        onClick={({ detail }) => copying || detail > 1 || startCopying(saveCopy)}
      >
        Save as a copy
      </button>
    </>
  );
}
