import { type ReactNode, useEffect, useRef, useState } from "react";
import { loadSystem, SYSTEMS } from "../../engine/systems/registry.ts";
import { reopenDraft } from "../../state/address.ts";
import { replaceDraft, useDraft } from "../../state/draft.ts";
import { keptDraft } from "../../storage/drafts.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { NOT_FETCHED } from "../../ui/onDemand.tsx";

async function switchTo(system: string): Promise<void> {
  if (!(await reopenDraft(keptDraft(system)))) replaceDraft({ system, choices: {} }, { disposable: true });
}

export default function SystemDialog({ onClose }: { onClose: () => void }): ReactNode {
  const current = useDraft((draft) => draft.design.system);

  const [failed, setFailed] = useState(false);
  /** While a system's rules are on their way, another pick or closing the dialog calls it off. */
  const wanted = useRef<string>(undefined);
  useEffect(
    () => () => {
      wanted.current = undefined;
    },
    [],
  );

  async function pick(id: string): Promise<void> {
    wanted.current = id;
    await loadSystem(id);
    if (wanted.current !== id) return;
    if (id !== current) await switchTo(id);
    onClose();
  }

  return (
    <Dialog title="Rule system" onClose={onClose}>
      {failed && <Notice failure>{NOT_FETCHED}</Notice>}
      <div className="grid gap-1.5">
        {SYSTEMS.map(({ id, title, blurb }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current}
            className="btn justify-between py-2 text-left"
            onClick={() => pick(id).catch(() => setFailed(true))}
          >
            <span>
              <span className="block font-display text-lg font-semibold">{title}</span>
              <span className="font-normal text-muted">{blurb}</span>
            </span>
            {id === current && <Icon id="i-check" className="text-accent" />}
          </button>
        ))}
      </div>
      <p className="text-sm text-muted">Each system keeps its own draft.</p>
    </Dialog>
  );
}
