/**
 * Runs once the next frame is on screen, and returns a way to call it off.
 * A timer would start while that frame is still being drawn, and hold it up.
 */
export function afterPaint(work: () => void): () => void {
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(work);
  });
  return () => cancelAnimationFrame(frame);
}
