import { navigate } from "../../state/route.ts";
import { toast } from "../../ui/Toast.tsx";

/**
 * Call this as a save starts, and what it gives once the save is done.
 * That opens the result, or tells the `news` and offers it to someone who has left or typed meanwhile.
 */
export function resultOpener(): (hash: string, news: string) => void {
  const startedAt = location.hash;
  let typed = false;
  addEventListener("input", () => (typed = true), { once: true });
  return (hash, news) => {
    if (location.hash === startedAt && !typed) navigate(hash);
    else toast(news, { label: "Open", run: () => navigate(hash) });
  };
}
