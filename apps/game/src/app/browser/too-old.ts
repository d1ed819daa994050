// A script of its own, which runs before the game: a browser that is too old may not even parse the game's script.
// It is built for ES2015 with no polyfill, so it imports no code and calls nothing newer.

/** Each language's message, by the path of its file. */
const MESSAGES = import.meta.glob<string>('../../../../../locales/*.json', { eager: true, import: 'oldBrowser' });
const OLDEST = 'Safari 16.4 (iOS 16.4), Chrome 111, Firefox 125';

/** The feature that came last to Safari. */
function hasLookbehind(): boolean {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: an old browser would fail to parse a literal.
    return new RegExp('(?<=a)b').test('ab');
  } catch {
    return false;
  }
}

function canRun(): boolean {
  // `Segmenter` came last to Firefox, and `toSorted` to Chrome.
  const canShowScreen = hasLookbehind() && 'Segmenter' in Intl && 'CSSLayerBlockRule' in window;
  // The audience screen needs less, since streaming programs have an old Chromium.
  return canShowScreen && (location.pathname === '/screen' || 'toSorted' in Array.prototype);
}

function showMessage(): void {
  const messageIn = (language: string): string | undefined => MESSAGES[`../../../../../locales/${language}.json`];
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find(messageIn) ?? 'en';
  const message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.lang = language;
  message.textContent = (messageIn(language) ?? '').replace('{{browsers}}', OLDEST);
  message.style.cssText = 'padding: 24px; background: #000; color: #fff; font: 20px/1.5 sans-serif';
  // The game does not start without its root.
  document.body.replaceChild(message, document.getElementById('root') as HTMLElement);
}

if (!canRun()) showMessage();
