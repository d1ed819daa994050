// @vitest-environment happy-dom
import { formatReplay } from '@longbar/match';
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { button, openApp, pass, textsOf } from './app.fixture';
import { replayOf } from './services.fixture';

test('a replay that is dropped on the title while the records are being read opens once they are', async () => {
  await openApp({ delays: { 'scores.json': 1000 } });
  expect(button('Solo')).toBeDefined();
  const files = [new File([formatReplay(replayOf(300))], 'game.longbar')];
  window.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files } }));
  await pass(5000);
  await act(() => vi.dynamicImportSettled());
  expect(textsOf('img', 'Your well')).toHaveLength(1);
});
