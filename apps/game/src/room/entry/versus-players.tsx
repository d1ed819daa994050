import { distinctName, lettersFor, type Options } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { Fragment, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { StrengthChoice } from '../../setup/fields';
import { nameOf } from '../../storage/people';
import { OPPONENTS } from '../../storage/settings';
import { About } from '../../ui/about';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/screen';
import { useDisplay, useServices, useSettings } from '../../ui/services';
import { handicapKey, handicapOf } from '../session/versus';
import { FriendChoice, useFriends } from './friend-choice';
import { HandicapPanel, type Handicapped } from './handicap-panel';

/** The players of Versus, in the order of their seats, by the names that the room will give them. */
export function useVersusPlayers(): Handicapped[] {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const own = useStore(useServices().people.current);
  const friends = useFriends();
  const opponents = [settings.opponent, ...settings.others].map((kind, index) => ({ kind, profile: friends[index] }));
  const players: Handicapped[] = [];
  for (const [seat, holder] of [null, ...opponents].entries()) {
    const profile = holder ? holder.profile : own;
    const taken = players.map(({ name }) => name);
    const name =
      holder?.kind === 'cpu'
        ? distinctName(t('player.cpu', { strength: settings.strength }), taken, lettersFor)
        : distinctName(profile ? nameOf(profile) : t('player.numbered', { number: seat + 1 }), taken);
    players.push({ name, key: handicapKey(holder, seat), handicap: handicapOf(settings, holder, seat) });
  }
  return players;
}

/** A button that opens the third and fourth player of Versus, and everyone's handicap. */
export function VersusPlayers({ options }: { options: Options }): ReactElement {
  const { t } = useTranslation();
  const [{ opponent, others }, changeSettings] = useSettings();
  const { touch } = useDisplay();
  const [open, setOpen] = useState(false);
  const players = useVersusPlayers();
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('versus.players')}</Button>
      {open && (
        <Dialog title={t('versus.players')} className="wide" onBack={() => setOpen(false)} closeLabel={t('menu.done')}>
          <div className="columns">
            <div>
              {[0, 1].slice(0, others.length + 1).map((index) => {
                // One keyboard has room for two.
                const keysAreTaken = touch || [opponent, ...others.toSpliced(index, 1)].includes('keys');
                return (
                  <Fragment key={index}>
                    <Choice
                      label={t('player.numbered', { number: index + 3 })}
                      about={options.plan.format === 'party' ? undefined : t('versus.race')}
                      value={others[index] ?? null}
                      values={[null, ...OPPONENTS.filter((kind) => kind !== 'keys' || !keysAreTaken)]}
                      text={(kind) => (kind ? t(`versus.opponents.${kind}`) : t('versus.nobody'))}
                      onChange={(kind) =>
                        changeSettings({ others: kind ? others.toSpliced(index, 1, kind) : others.slice(0, index) })
                      }
                    />
                    {others[index] && others[index] !== 'cpu' && <FriendChoice index={index + 1} />}
                  </Fragment>
                );
              })}
              {others.includes('cpu') && <StrengthChoice />}
            </div>
            <div>
              <HandicapPanel players={players} options={options} />
            </div>
          </div>
          <About />
        </Dialog>
      )}
    </>
  );
}
