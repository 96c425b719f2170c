import { useCallback, useState } from "react";
import { writeAddress } from "./route.ts";

/** State that is kept in the current history entry, so that Back and a reload find it as it was left. */
export function useEntryState<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[key] ?? initial);
  const keep = useCallback(
    (next: T) => {
      setValue(next);
      writeAddress(location.hash, { ...history.state, [key]: next });
    },
    [key],
  );
  return [value, keep];
}
