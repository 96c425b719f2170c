import { type ReactNode, useMemo } from "react";
import { rulesTitle } from "../../engine/designs/systemFor.ts";
import { rulesQuery, withQuery } from "../../engine/formats/link.ts";
import { type Ruleset, rulesetOf, sameRuleset } from "../../engine/model/design.ts";
import type { Result } from "../../engine/model/result.ts";
import { DEFAULT_SYSTEM, SYSTEMS } from "../../engine/systems/registry.ts";
import { useDraft } from "../../state/draft.ts";
import { useRoute } from "../../state/route.ts";
import { useRulesetOffers } from "../../state/rulesetOffers.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { linkedRules } from "./linkedRules.ts";
import { RulesText } from "./RulesText.tsx";
import { useRulesPages } from "./useRulesPages.ts";

/** A bare address shows the draft's rules. */
function useAsked(): Result<{ ruleset: Ruleset }> {
  const { path, query } = useRoute();
  const draft = useDraft(({ design }) => design);
  return useMemo(() => {
    const [named] = path;
    const system = SYSTEMS.find(({ id }) => id === named)?.id ?? DEFAULT_SYSTEM;
    return linkedRules(named, query) ?? { ok: true, ruleset: named ? { system } : rulesetOf(draft) };
  }, [path, query, draft]);
}

export default function RulesScreen(): ReactNode {
  const asked = useAsked();
  const ruleset = asked.ok ? asked.ruleset : undefined;
  const { system, rulebook } = ruleset ?? {};
  const written = useRulesPages(useMemo(() => (system ? [{ system, rulebook }] : []), [system, rulebook]));
  const shown = asked.ok ? written : asked;
  const page = shown?.ok && shown.pages[0];
  const section = useRoute((route) => route.path[1]);
  const offers = useRulesetOffers(ruleset);
  return (
    <Page narrow title={ruleset?.rulebook?.name ?? (ruleset ? `${rulesTitle(ruleset)} rules` : "Rules")}>
      <nav aria-label="Rule systems" className="tabs -mt-2">
        {offers.map((offer) => (
          <a
            key={offer.key}
            href={withQuery(`#/rules/${offer.ruleset.system}`, rulesQuery(offer.ruleset))}
            aria-current={ruleset && sameRuleset(offer.ruleset, ruleset) ? "page" : undefined}
            className="tab wrap-anywhere"
          >
            {offer.title}
          </a>
        ))}
      </nav>
      {shown?.ok === false && <Notice failure>{shown.reason}</Notice>}
      {page && system && <RulesText page={page} system={system} section={section} />}
    </Page>
  );
}
