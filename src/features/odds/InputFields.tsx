import type { ReactNode } from "react";
import { ROLL_MODES } from "../../engine/dice/attackRoll.ts";
import type { AttackRules } from "../../engine/model/attackRules.ts";
import type { Attack } from "../../engine/model/statBlock.ts";
import { capitalise } from "../../engine/model/words.ts";
import { Labelled } from "../../ui/Labelled.tsx";
import { NumberInput } from "../../ui/NumberInput.tsx";
import { type Given, type Inputs, type NumberId, numberInputs } from "./inputs.ts";

interface Props {
  rules: AttackRules;
  inputs: Inputs;
  /** Offered when there are several. */
  attacks?: Attack[];
  attackId?: string;
  without?: NumberId[];
  onChange: (change: Given) => void;
}

/** Keeps the boxes of a row level when a caption wraps. */
const CELL = "row-span-2 grid-rows-subgrid items-end pb-1";

export function AttackOptions({ attacks }: { attacks: Attack[] }): ReactNode {
  return attacks.map(({ id, label }) => (
    <option key={id} value={id}>
      {label}
    </option>
  ));
}

export function InputFields({ rules, inputs, attacks = [], attackId, without = [], onChange }: Props): ReactNode {
  const numbers = numberInputs(rules).filter(([id]) => !without.includes(id));
  const help = numbers.flatMap(([, { label, help }]) =>
    help ? `${label}: ${help.replace(/^./, (first) => first.toLowerCase())}.` : [],
  );
  return (
    <fieldset aria-label="Inputs" className="@container min-w-0">
      <div className="grid grid-cols-2 gap-x-2 gap-y-1 @sm:grid-cols-3 @3xl:grid-cols-6">
        {attacks.length > 1 && (
          <Labelled label="Attack" className={`col-span-full ${CELL}`}>
            <select className="input" value={attackId} onChange={({ target }) => onChange({ attack: target.value })}>
              <AttackOptions attacks={attacks} />
            </select>
          </Labelled>
        )}
        {numbers.map(([id, { label, min, max }]) => (
          <Labelled key={id} label={label} className={CELL}>
            <NumberInput
              required
              value={inputs[id]}
              {...{ min, max }}
              onChange={(value) => onChange({ [id]: value })}
            />
          </Labelled>
        ))}
        {rules.roll === "d20" && (
          <Labelled label="Attack roll" className={CELL}>
            <select
              className="input px-1.5 text-sm"
              value={inputs.roll}
              onChange={({ target }) => onChange({ roll: target.value })}
            >
              {ROLL_MODES.map((mode) => (
                <option key={mode} value={mode}>
                  {capitalise(mode)}
                </option>
              ))}
            </select>
          </Labelled>
        )}
      </div>
      {help.length > 0 && <p className="text-xs text-muted">{help.join(" ")}</p>}
    </fieldset>
  );
}
