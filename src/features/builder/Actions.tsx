import { memo, type ReactNode } from "react";
import { toLink } from "../../engine/formats/link.ts";
import { useDraft } from "../../state/draft.ts";
import { absolute } from "../../state/route.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { DialogButton } from "../../ui/DialogButton.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { SaveButton } from "../armory/SaveButton.tsx";

const ShareDialog = onDemand(() => import("../share/ShareDialog.tsx"));
const ExportDialog = onDemand(() => import("../export/ExportDialog.tsx"));

/** The ways for the draft to leave the bench. */
export const Actions = memo(function Actions(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-1.5 sm:flex sm:flex-wrap sm:*:grow">
      <CopyButton primary label="Copy link" text={() => absolute(toLink(useDraft.getState().design))} />
      <DialogButton dialog={(close) => <ShareDialog design={useDraft.getState().design} onClose={close} />}>
        <Icon id="i-share-2" /> Share
      </DialogButton>
      <DialogButton dialog={(close) => <ExportDialog designs={[useDraft.getState().design]} onClose={close} />}>
        <Icon id="i-file-output" /> Export
      </DialogButton>
      <SaveButton />
    </div>
  );
});
