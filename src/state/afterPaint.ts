/** Runs once the next frame is on screen. A timer would start while that frame is still being drawn, and hold it up. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}
