import type { ReactNode } from "react";

interface Props {
  label: string;
  checked: boolean;
  className?: string;
  onChange: (checked: boolean) => void;
}

/** A tick box on a tile, beside its label. */
export function Tick({ label, checked, className = "", onChange }: Props): ReactNode {
  return (
    <label className={`tile flex-row items-center justify-start gap-1.5 ${className}`}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
