/** Resolves once the browser has had the chance to show what has changed. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    // The timer serves a hidden tab, which gets no frames.
    setTimeout(resolve, 100);
    requestAnimationFrame(() => setTimeout(resolve));
  });
}
