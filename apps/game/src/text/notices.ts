import type { TFunction } from 'i18next';
import { atom } from 'nanostores';

/** A notice is translated only when shown, as the language may not be known yet, or may change. */
export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  words(t: TFunction): string;
}

export class Notices {
  readonly shown = atom<readonly Notice[]>([]);

  post(topic: string, words: Notice['words']): void {
    this.shown.set([...this.shown.get().filter((notice) => notice.topic !== topic), { topic, words }]);
  }

  withdraw(topic: string): void {
    this.shown.set(this.shown.get().filter((notice) => notice.topic !== topic));
  }

  dismiss(notice: Notice): void {
    this.shown.set(this.shown.get().filter((other) => other !== notice));
  }
}
