/** In milliseconds. The frame is still being rastered, on what may be the only other core. */
const rastering = 5;

/** Puts off work that the next frame does not need. Gives a function that cancels it. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work, rastering)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
