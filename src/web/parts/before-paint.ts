/** For an effect that measures or scrolls, which would lay the page out once more if it ran at once. Returns its cleanup. */
export function beforePaint(work: () => void): () => void {
  const frame = requestAnimationFrame(work);
  return () => cancelAnimationFrame(frame);
}
