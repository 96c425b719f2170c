import type { ReactNode } from "react";
import { useArmoryAlert } from "../../state/armory/alert.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/Notice.tsx";

/** It loads nothing, since loading may be what failed. */
export function StorageAlert(): ReactNode {
  const alert = useArmoryAlert((state) => state.alert);
  if (!alert) return null;
  const { message, calm, link, file } = alert;
  return (
    <div className="sticky top-0 z-40 pt-3 print:hidden">
      <Notice failure={!calm}>
        {message}
        <div className="flex flex-wrap gap-1.5">
          {file && (
            <button
              type="button"
              className="btn"
              onClick={() => download("unsaved-weapons.json", file, "application/json")}
            >
              Download
            </button>
          )}
          {link && <CopyButton label="Copy its link" text={() => link} />}
          <button type="button" className="btn" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      </Notice>
    </div>
  );
}

function dismiss(): void {
  useArmoryAlert.setState({ alert: undefined });
  document.querySelector("main")?.focus({ preventScroll: true });
}
