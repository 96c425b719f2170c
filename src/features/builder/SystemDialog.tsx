import type { ReactNode } from "react";
import { SYSTEMS } from "../../engine/systems/registry.ts";
import { switchSystem } from "../../state/address.ts";
import { useDraft } from "../../state/draft.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";

export default function SystemDialog({ onClose }: { onClose: () => void }): ReactNode {
  const current = useDraft((draft) => draft.design.system);

  async function pick(id: string): Promise<void> {
    if (id !== current) await switchSystem(id);
    onClose();
  }

  return (
    <Dialog title="Rule system" onClose={onClose}>
      <div className="grid gap-1.5">
        {SYSTEMS.map(({ id, title, blurb }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current}
            className="btn justify-between py-2 text-left"
            onClick={() => pick(id)}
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
