import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { spareHeight } from '../board/scale';
import { Choice, range } from './choice';
import { useDisplay, useServices } from './services';

const ROW_HEIGHT = 18;

/** How many rows fit this window, given how many fit the smallest. A touch screen's taller rows get no more. */
export function useRows(least: number, height = ROW_HEIGHT): number {
  const { view } = useStore(useServices().environment);
  return least + (useDisplay().touch ? 0 : Math.floor(spareHeight(view) / height));
}

/** Whether the window is high enough for a screen's pictures to be twice their least size. */
export function useTall(): boolean {
  return useRows(0) >= 6;
}

/** Splits a long list into pages, since a pad cannot scroll. Opens on the page of the index `firstShown`. */
export function usePages<Item>(
  items: readonly Item[],
  perPage: number,
  firstShown = 0,
): { shown: Item[]; pager: ReactElement | null } {
  const { t } = useTranslation();
  const [wanted, setPage] = useState(Math.floor(Math.max(0, firstShown) / perPage) + 1);
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  const page = Math.min(wanted, pages);
  const values = range({ min: 1, max: pages });
  return {
    shown: items.slice((page - 1) * perPage, page * perPage),
    pager:
      pages > 1 ? (
        <Choice
          label={t('menu.page')}
          value={page}
          values={values}
          text={(number) => `${number}/${pages}`}
          onChange={setPage}
        />
      ) : null,
  };
}
