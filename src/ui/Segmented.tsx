import { type ReactNode, useId } from "react";

interface Props<Id extends string> {
  label: string;
  /** Each option's label, by its value. */
  options: Record<Id, string>;
  value: Id;
  onChange: (value: Id) => void;
}

/** A few short options side by side. */
export function Segmented<Id extends string>({ label, options, value, onChange }: Props<Id>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="caption mb-1">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {(Object.keys(options) as Id[]).map((id) => (
          <label key={id} className="tile grow flex-row items-center justify-start gap-1.5">
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            {options[id]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
