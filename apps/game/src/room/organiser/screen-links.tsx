import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../ui/choice';
import { linkTo } from '../session/link-to';
import styles from './organiser.module.css';

/** Each way to show the room, by its query. */
const QUERIES = {
  directed: '',
  match: 'view=match',
  cameras: 'view=match&cameras=on',
  twoMatches: 'view=matches&count=2',
  fourMatches: 'view=matches',
  bracket: 'view=bracket',
  table: 'view=table',
  calls: 'view=calls',
};
const NAMES = Object.keys(QUERIES) as (keyof typeof QUERIES)[];

/** The link to each view of the audience screen, to type or copy into another browser. */
export function ScreenLinks({ address }: { address: string }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState<keyof typeof QUERIES>('directed');
  const link = [`${linkTo(address)}/screen`, QUERIES[name]].filter(Boolean).join('?');
  return (
    <>
      <Choice<keyof typeof QUERIES>
        label={t('audience.linkTo')}
        value={name}
        values={NAMES}
        text={(each) => t(`audience.views.${each}`)}
        onChange={setName}
      />
      <p className={`help ${styles.selectable}`}>{t('organise.screenLink', { link })}</p>
    </>
  );
}
