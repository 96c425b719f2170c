import { type ReactNode, useState } from "react";

export function RawDataButton(): ReactNode {
  const [failed, setFailed] = useState(false);
  const run = (): Promise<void> =>
    import("./backupFile.ts").then(({ downloadBackup }) => downloadBackup()).catch(() => setFailed(true));
  return (
    <button type="button" className="btn" aria-live="polite" onClick={run}>
      {failed ? "Could not read the raw data" : "Download raw data"}
    </button>
  );
}
