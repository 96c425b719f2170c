import { type ReactNode, useCallback, useMemo } from "react";

import { houseRulesOf, withoutHouseRules } from "../../engine/model/system.ts";
import { plural } from "../../engine/model/words.ts";
import type { Exploration } from "../../engine/search/explore.ts";
import { systemOf } from "../../engine/systems/registry.ts";
import { useDraft } from "../../state/draft.ts";
import { absolute, replaceRoute, useRoute } from "../../state/route.ts";
import { type Ask, useSearch } from "../../state/search.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Select } from "../../ui/form/Select.tsx";
import { Unread } from "../../ui/form/Unread.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { HouseRules } from "../rules/HouseRules.tsx";
import { RULED_SYSTEMS, ruledOrDefault } from "../rules/ruledSystems.ts";
import { BuildTable } from "./BuildTable.tsx";
import { Filters } from "./Filters.tsx";
import { Plot } from "./Plot.tsx";
import { FILTERS, firstView, linkOf, readView, rulesOf, type View } from "./view.ts";

const LEADS: Record<Exploration["kind"], string> = {
  all: "Every legal build. Narrow it down, and open any in the builder.",
  best: "There are too many builds to list, so say what yours must have. These are all the ways to spend the rest on its first attack.",
  presets: "With no budget there is no best build, so these are the presets at every size.",
};

/** A bare address explores the draft's system, under the draft's house rules. */
function useView(): { system: string; view: View; notices: string[] } {
  const { path, query } = useRoute();
  const draft = useDraft((state) => state.design);
  return useMemo(() => {
    const system = ruledOrDefault(path[0] || draft.system);
    const { view, notices } = readView(system, query);
    if (path[0] && path[0] !== system) notices.push("This link names a rule system that cannot be explored here.");
    return {
      system,
      notices,
      view:
        path[0] || system !== draft.system ? view : { ...firstView(system), ...houseRulesOf(draft.choices), ...view },
    };
  }, [path, query, draft]);
}

export default function ExplorerScreen(): ReactNode {
  const { system, view, notices } = useView();
  const { sort = "expected", ascending, unbeaten, ...asked } = view;
  const change = (changes: Partial<View>): void => replaceRoute(linkOf(system, { ...view, ...changes }));
  const { inputs, targetName, caveat } = systemOf(system).attackRules;
  const target = Number(view.target ?? inputs.target.default);

  // By its text, so that sorting does not search again.
  const question = JSON.stringify([system, asked]);
  const ask = useCallback<Ask<Exploration & { system: string }>>(
    async (searches) => {
      const [system, view]: [string, View] = JSON.parse(question);
      const { bonus, modifier, target } = systemOf(system).attackRules.inputs;
      const situation = {
        bonus: Number(view.bonus ?? bonus.default),
        modifier: Number(view.modifier ?? modifier?.default ?? 0),
        target: Number(view.target ?? target.default),
        roll: "normal",
      } as const;
      return { ...(await searches.explore(system, view, rulesOf(system, view), situation)), system };
    },
    [question],
  );
  const { answer, stale } = useSearch(ask);
  const found = answer?.system === system ? answer : undefined;
  const rows = useMemo(
    () => found?.rows.filter((row) => row.unbeaten || !unbeaten || !found.currency) ?? [],
    [found, unbeaten],
  );

  const actions = (
    <div className="flex items-end gap-2">
      <Select
        label="Rule system"
        className="[&>span]:sr-only"
        options={RULED_SYSTEMS}
        value={system}
        onChange={(next) => replaceRoute(linkOf(next, firstView(next)))}
      />
      <CopyButton label="Copy link" text={() => absolute(linkOf(system, view))} />
    </div>
  );
  return (
    <Page title="Explore" actions={actions}>
      <Unread notices={notices} />
      {!found && <p className="text-muted">Searching…</p>}
      {found && (
        <div aria-busy={stale} className="-mt-2 grid grid-cols-1 gap-3">
          <div className="grid grid-cols-1 items-start gap-x-7 gap-y-3 lg:grid-cols-2">
            <div className="grid grid-cols-1 gap-3">
              <p className="text-muted">{LEADS[found.kind]}</p>
              <Filters {...{ system, view }} variety={found.variety} onChange={change} />
              <HouseRules
                system={system}
                rules={rulesOf(system, view)}
                onChange={(rules) => replaceRoute(linkOf(system, { ...withoutHouseRules(view), ...rules }))}
              />
            </div>
            {found.currency && (
              <Plot rows={found.rows} currency={found.currency}>
                <label className="flex min-h-11 w-fit items-center gap-2 font-medium">
                  <input
                    type="checkbox"
                    checked={unbeaten === true}
                    onChange={({ target }) => change({ unbeaten: target.checked })}
                  />
                  {FILTERS.unbeaten.label}
                </label>
              </Plot>
            )}
          </div>
          {found.cutShort && (
            <Notice>
              The search was cut short, so a better build may exist. Ask for more, and it has less to search.
            </Notice>
          )}
          {rows.length === 0 ? (
            <div className="sheet grid justify-items-center gap-3 p-8">
              No legal build has all of that.
              <button type="button" className="btn" onClick={() => replaceRoute(linkOf(system, rulesOf(system, view)))}>
                Clear the filters
              </button>
            </div>
          ) : (
            <BuildTable
              key={system}
              rows={rows}
              sort={{ id: String(sort), desc: !ascending }}
              onSort={({ id, desc }) => change({ sort: id, ascending: !desc })}
              caption={`${plural(rows.length, "build")}. Expected damage is for one attack against ${targetName} ${target}.`}
            />
          )}
          {caveat && <p className="text-sm text-muted">{caveat}</p>}
        </div>
      )}
    </Page>
  );
}
