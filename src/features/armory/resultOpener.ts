import { navigate } from "../../state/route.ts";
import { toast } from "../../ui/Toast.tsx";

/**
 * Call this as a save starts, and what it gives once the save is done.
 * That opens the result, or tells the `news` and offers it to someone who has moved on meanwhile.
 */
export function resultOpener(): (hash: string, news: string) => void {
  const startedAt = location.hash;
  return (hash, news) => {
    if (location.hash === startedAt) navigate(hash);
    else toast(news, { label: "Open", run: () => navigate(hash) });
  };
}
