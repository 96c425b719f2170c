import { create } from "zustand";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** `apply` is set while a newer version is waiting. */
export const useUpdate = create<{ apply?: () => void }>()(() => ({}));

/** Caches the app for offline use. An update waits until the user asks for it, in each tab. */
export async function workOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");

  function apply(): void {
    const { waiting } = registration;
    // Another tab may have let the new version take over already.
    if (!waiting) location.reload();
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  function watch(): void {
    if (registration.waiting && registration.active) useUpdate.setState({ apply });
    registration.installing?.addEventListener("statechange", watch, { once: true });
  }

  watch();
  registration.onupdatefound = watch;
  // An installed app can stay open for weeks. A check fails offline, and the next one tries again.
  setInterval(() => registration.update().catch(() => undefined), CHECK_EVERY_MS);
}
