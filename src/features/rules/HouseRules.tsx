import type { ReactNode } from "react";
import { type Choices, roleOf } from "../../engine/model/fields.ts";
import { activeChoices, houseRuleLabels, resolve } from "../../engine/model/system.ts";
import { systemOf } from "../../engine/systems/registry.ts";
import { Fold } from "../../ui/form/Fold.tsx";
import { Stepper } from "../../ui/Stepper.tsx";

interface Props {
  title?: string;
  system: string;
  rules: Choices;
  onChange: (rules: Choices) => void;
}

/** A system's house rules, for a screen that has no weapon to hang them on. */
export function HouseRules({ title = "House rules", system: id, rules, onChange }: Props): ReactNode {
  const system = systemOf(id);
  const fields = Object.entries(system.fields).filter(([field]) => roleOf(field) === "rule");
  const values = resolve(system, rules);
  const set = (rule: string, value: number | boolean): void =>
    onChange(activeChoices(system, { ...rules, [rule]: value }));
  if (fields.length === 0) return null;
  return (
    <Fold title={title} summary={houseRuleLabels(system, values).join(", ") || "None"}>
      <div className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
        {fields.map(([rule, field]) =>
          field.kind === "count" ? (
            <div key={rule} className="tile flex-row items-center justify-between font-semibold">
              {field.label}
              <Stepper
                label={field.label}
                min={field.min}
                max={field.max}
                value={Number(values[rule])}
                onChange={(value) => set(rule, value)}
              />
            </div>
          ) : (
            <label key={rule} className="tile">
              <span className="flex items-center gap-1.5 font-semibold">
                <input
                  type="checkbox"
                  checked={values[rule] === true}
                  onChange={({ target }) => set(rule, target.checked)}
                />
                {field.label}
              </span>
              <span className="text-xs">{field.help}</span>
            </label>
          ),
        )}
      </div>
    </Fold>
  );
}
