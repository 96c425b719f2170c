import { useEffect, useState } from "react";
import { loadSystemFor, systemFor } from "../../engine/designs/systemFor.ts";
import type { Ruleset } from "../../engine/model/design.ts";
import { failure, type Result } from "../../engine/model/result.ts";
import type { RulesPage } from "../../engine/model/system.ts";
import { NOT_FETCHED } from "../../ui/onDemand.tsx";

type Written = Result<{ pages: RulesPage[] }>;

async function pageOf(ruleset: Ruleset): Promise<RulesPage> {
  await loadSystemFor(ruleset);
  return systemFor(ruleset).rulesPage();
}

/** Undefined while they are being fetched. The list must keep its identity until the question changes. */
export function useRulesPages(rulesets: Ruleset[]): Written | undefined {
  const [answer, setAnswer] = useState<{ rulesets: Ruleset[]; written: Written }>();
  useEffect(() => {
    let wanted = true;
    Promise.all(rulesets.map(pageOf)).then(
      (pages) => wanted && setAnswer({ rulesets, written: { ok: true, pages } }),
      () => wanted && setAnswer({ rulesets, written: failure(NOT_FETCHED) }),
    );
    return () => {
      wanted = false;
    };
  }, [rulesets]);
  return answer?.rulesets === rulesets ? answer.written : undefined;
}
