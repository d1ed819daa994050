const IN_GAME = 'longbar';

/**
 * Hands the browser's Back to `goBack`, and leaves the page only when that returns false. The page stays on a history
 * entry of its own, so that Back has an entry of the same page to go to.
 */
export function followBackButton(window: Window, goBack: () => boolean): void {
  const { history } = window;
  // Browsers skip an entry that a page has added before the player pressed anything.
  const addEntry = (): void => {
    if (history.state !== IN_GAME) history.pushState(IN_GAME, '');
  };
  for (const press of ['click', 'keyup']) window.addEventListener(press, addEntry, true);
  window.addEventListener('popstate', ({ state }) => {
    if (state === IN_GAME) return;
    if (goBack()) history.forward();
    else history.back();
  });
}
