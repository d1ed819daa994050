import { LIMITS, NO_HANDICAP } from '@longbar/match';
import { Fragment, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { StrengthChoice } from '../../setup/fields';
import { OPPONENTS } from '../../storage/settings';
import { Button } from '../../ui/button';
import { Choice, range } from '../../ui/choice';
import { Dialog } from '../../ui/screen';
import { useDisplay, useSettings } from '../../ui/services';
import { HandicapFields } from '../options/handicap-fields';
import { FriendChoice } from './friend-choice';

/** A button that opens the third and fourth player of Versus, and everyone's handicap. */
export function VersusPlayers(): ReactElement {
  const { t } = useTranslation();
  const [{ opponent, others, handicaps, versus }, changeSettings] = useSettings();
  const { touch } = useDisplay();
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState(0);
  const players = range({ min: 0, max: others.length + 1 });
  const player = Math.min(chosen, others.length + 1);
  const nameOf = (index: number): string => t('player.numbered', { number: index + 1 });
  const plan = versus.plan;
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
                      label={nameOf(index + 2)}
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
              <p className="help">{t('versus.race')}</p>
              {others.includes('cpu') && <StrengthChoice />}
              {others.length > 0 && (
                <Choice
                  label={t('plan.races')}
                  value={plan.races}
                  values={range({ min: 1, max: LIMITS.races })}
                  onChange={(races) => changeSettings({ versus: { ...versus, plan: { ...plan, races } } })}
                />
              )}
            </div>
            <div>
              <Choice label={t('handicap.of')} value={player} values={players} text={nameOf} onChange={setChosen} />
              <HandicapFields
                value={handicaps[player] ?? NO_HANDICAP}
                onChange={(own) =>
                  changeSettings({
                    handicaps: players.map((index) => (index === player ? own : (handicaps[index] ?? NO_HANDICAP))),
                  })
                }
              />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
