const FALLBACK_INTERVAL = 16;
/** No refresh for this long means that the window is hidden. */
const HIDDEN_AFTER = 100;

/** Calls back before each refresh of the screen, and from a timer while a minimised window has none. */
export function onRefresh(callback: (now: number) => void): () => void {
  let refreshedAt = performance.now();
  let request = requestAnimationFrame(function refresh(now) {
    request = requestAnimationFrame(refresh);
    refreshedAt = now;
    callback(now);
  });
  const timer = setInterval(() => {
    const now = performance.now();
    if (now - refreshedAt > HIDDEN_AFTER) callback(now);
  }, FALLBACK_INTERVAL);
  return () => {
    cancelAnimationFrame(request);
    clearInterval(timer);
  };
}
