import type { ReactNode } from "react";

interface Props {
  title: string;
  /** What the screen is for, in a line. */
  lead?: string;
  actions?: ReactNode;
  /** For running text. */
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of every screen but the builder. */
export function Page({ title, lead, actions, narrow, children }: Props): ReactNode {
  return (
    <div className={`mx-auto grid grid-cols-1 gap-5 pt-5 pb-16 ${narrow ? "max-w-3xl" : ""}`}>
      <div className="flex flex-wrap items-end justify-between gap-3 print:hidden">
        <div className="min-w-0 self-start">
          <h1 className="text-3xl wrap-anywhere">{title}</h1>
          {lead && <p className="mt-1 text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
