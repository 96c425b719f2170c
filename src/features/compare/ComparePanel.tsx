import type { ReactNode } from "react";
import { plural } from "../../engine/model/words.ts";
import { CompareActions } from "./CompareActions.tsx";
import { entriesIn, useCurrentLink } from "./current.ts";
import { MOST_COMPARED } from "./link.ts";

/** Gathers variants of the draft without leaving the builder. */
export default function ComparePanel(): ReactNode {
  const held = entriesIn(useCurrentLink()).length;
  return (
    <>
      <div className="grid grid-cols-2 gap-1.5 *:px-1.5">
        <CompareActions />
      </div>
      <p className="text-sm">
        Add this weapon, change a pick, and add it again, to see up to {MOST_COMPARED} variants side by side.{" "}
        {held > 0 && <b className="font-semibold">The comparison has {plural(held, "weapon")}.</b>}
      </p>
    </>
  );
}
