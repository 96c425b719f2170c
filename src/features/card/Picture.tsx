import type { ReactNode } from "react";
import type { Picture as PictureId } from "../../engine/model/pictures.ts";

/** Each picture is a file of its own, so a page fetches only those that it shows. */
export function Picture({ id, className }: { id: PictureId | "anvil"; className: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 512 512" className={`shrink-0 ${className}`}>
      <use href={`pictures/${id}.svg#picture`} />
    </svg>
  );
}
