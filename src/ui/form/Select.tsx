import type { ReactNode } from "react";
import { Labelled } from "../Labelled.tsx";

interface Props {
  label: string;
  /** Each option's label, by its value. */
  options: Record<string, string>;
  /** Labels a first option that stands for no choice, whose value is "". */
  blank?: string;
  value: string | number | undefined;
  className?: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, blank, value = "", className, onChange }: Props): ReactNode {
  return (
    <Labelled label={label} className={className}>
      <select
        className={`input ${blank && value ? "border-accent bg-tint" : ""}`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {blank && <option value="">{blank}</option>}
        {Object.entries(options).map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
