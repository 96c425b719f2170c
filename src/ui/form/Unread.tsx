import type { ReactNode } from "react";
import { Notice } from "../Notice.tsx";

/** What a link held that could not be read. */
export function Unread({ notices }: { notices: string[] }): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Notice>
      {[...new Set(notices)].map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </Notice>
  );
}
