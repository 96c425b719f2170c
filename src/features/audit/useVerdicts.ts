import { useEffect, useState } from "react";
import type { Design } from "../../engine/model/design.ts";
import type { Choices } from "../../engine/model/fields.ts";
import type { Verdict } from "../../engine/search/audit.ts";
import { search } from "../../state/search.ts";

const BATCH = 20;
const NONE: Verdict[] = [];

/** The verdicts so far, in the order of the designs. A long table fills in as it goes. */
export function useVerdicts(designs: Design[], system: string, rules: Choices): Verdict[] {
  const [state, setState] = useState<{ of: unknown[]; verdicts: Verdict[]; error?: unknown }>();
  useEffect(() => {
    const of = [designs, system, rules];
    let wanted = true;
    async function judge(): Promise<void> {
      let verdicts = NONE;
      while (wanted && verdicts.length < designs.length) {
        const batch = designs.slice(verdicts.length, verdicts.length + BATCH);
        verdicts = verdicts.concat(
          await search((searches) => Promise.all(batch.map((design) => searches.audit(design, system, rules)))),
        );
        if (wanted) setState({ of, verdicts });
      }
    }
    judge().catch((error: unknown) => setState({ of, verdicts: NONE, error }));
    return () => {
      wanted = false;
    };
  }, [designs, system, rules]);
  if (state?.error) throw state.error;
  return [designs, system, rules].every((input, index) => input === state?.of[index])
    ? (state?.verdicts ?? NONE)
    : NONE;
}
