import { type ReactNode, useEffect, useState } from "react";
import { toLink } from "../../engine/formats/link.ts";
import { revisionOf, saveDraft } from "../../state/armoryDraft.ts";
import { useDraft } from "../../state/draft.ts";
import { onChange, readWeaponsAt } from "../../storage/database.ts";
import type { Source } from "../../storage/drafts.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";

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

function standing(stored: string | undefined, opened: string, draft: string): string {
  if (stored === draft) return "Saved in your armory";
  if (stored === undefined) return "No longer in your armory";
  return stored === opened ? "Changed since the last save" : "Changed elsewhere too";
}

async function saveCopy(): Promise<void> {
  const draft = useDraft.getState();
  await saveDraft(draft, true);
  if (useDraft.getState().source !== draft.source) toast("You are now editing the copy.");
}

export default function SavedState({ source }: { source: Source }): ReactNode {
  const design = useDraft((draft) => draft.design);
  const stored = useStored(source, design.system);
  const link = toLink(design);
  const saved = stored?.revision === link;
  return (
    <>
      {stored && (
        <span className={`flex min-w-0 items-center gap-1.5 ${saved ? "" : "font-medium text-ink"}`}>
          <Icon id={saved ? "i-circle-check" : "i-circle-dashed"} className="text-accent" />
          {standing(stored.revision, source.revision, link)}
        </span>
      )}
      <button type="button" className="link ml-auto h-11 shrink-0 pl-2 -outline-offset-4" onClick={saveCopy}>
        Save as a copy
      </button>
    </>
  );
}
