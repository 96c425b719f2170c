import type { ReactNode } from "react";

/** A long list would push the buttons far from the card, so its end is folded. A single item is not worth a fold. */
export function FirstFew({ shown, noun, children }: { shown: number; noun: string; children: ReactNode[] }): ReactNode {
  const cut = children.length > shown + 1 ? shown : children.length;
  return (
    <>
      {children.slice(0, cut)}
      {cut < children.length && (
        <details>
          <summary className="min-h-11 content-center font-semibold text-accent">
            {children.length - cut} more {noun}
          </summary>
          <div className="grid grid-cols-1 gap-2">{children.slice(cut)}</div>
        </details>
      )}
    </>
  );
}
