import type { TFunction } from 'i18next';
import { Signal } from './signal';

/** Worded only when shown, as the language may not be known yet, or may change. */
export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  words(t: TFunction): string;
}

export const notices = new Signal<readonly Notice[]>([]);

export function notify(topic: string, words: Notice['words']): void {
  notices.set([...notices.value.filter((notice) => notice.topic !== topic), { topic, words }]);
}

export function dismissNotice(notice: Notice): void {
  notices.set(notices.value.filter((other) => other !== notice));
}
