import type { ReactNode } from "react";
import { Notice } from "../ui/Notice.tsx";
import { useUpdate } from "./offline.ts";

export function UpdatePrompt(): ReactNode {
  const apply = useUpdate((update) => update.apply);
  if (!apply) return null;
  return (
    <div className="fixed inset-x-3 top-3 z-30 mx-auto max-w-md rounded-xl floating print:hidden">
      <Notice>
        <p>A new version is ready. Your draft stays as it is.</p>
        <div className="flex gap-1.5">
          <button type="button" className="btn btn-primary" onClick={apply}>
            Update
          </button>
          <button type="button" className="btn" onClick={() => useUpdate.setState({ apply: undefined })}>
            Later
          </button>
        </div>
      </Notice>
    </div>
  );
}
