import { PRESETS, RANGES } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fitMenu } from '../board/scale';
import type { Display } from '../board/stage';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { Choice, range } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { Screen } from '../ui/screen';
import { useDisplay, useServices } from '../ui/services';
import { ifFieldsAreValid, TextField } from '../ui/text-field';
import { Best, TermsFields } from './drill-fields';
import styles from './drill-setup.module.css';
import { FieldEditor } from './field-editor';
import {
  EMPTY_POSITION,
  formatPosition,
  hasPosition,
  type Position,
  parsePieces,
  parsePosition,
  positionFault,
  storedPosition,
  withCells,
} from './position';

const LINE_FIELD = `.${styles.positionLine} input`;
/** The height that the rest of the screen takes from the field, in the menus' pixels. */
const AROUND_FIELD = { wide: 30, narrow: 250 };
const CELLS = { least: 8, finger: 16 };

/** The field is as high as the window allows, and in a wide one stands beside the whole screen. For a finger it is always large, and the screen scrolls. */
function cellFor({ view, touch }: Display): number {
  const { scale, narrow } = fitMenu(view);
  const height = view.height / scale - AROUND_FIELD[narrow ? 'narrow' : 'wide'];
  const largest = Math.floor(height / PRESETS.nes.height);
  return touch ? CELLS.finger : Math.max(CELLS.least, Math.min(CELLS.finger, largest));
}

export function PositionEditor({ onStart, onBack }: { onStart(): void; onBack(): void }): ReactElement {
  const { t } = useTranslation();
  const { practice } = useServices();
  const display = useDisplay();
  const { touch } = display;
  const position = storedPosition(useStore(practice.store).position);
  const line = formatPosition(position);
  const fault = positionFault(position);
  // A text field keeps what was typed in it, so each is remounted when something else changes the position.
  const [versions, setVersions] = useState({ pieces: 0, line: 0 });
  const [copied, setCopied] = useState<string>();
  const change = (changed: Partial<Position>, typedIn?: keyof typeof versions): void => {
    const text = formatPosition({ ...position, ...changed });
    practice.update((before) => ({ ...before, position: text }));
    setVersions((before) => ({
      pieces: before.pieces + Number(typedIn !== 'pieces'),
      line: before.line + Number(typedIn !== 'line'),
    }));
  };
  const copy = (): void => {
    const input = document.querySelector<HTMLInputElement>(LINE_FIELD);
    input?.focus();
    input?.select();
    // The newer clipboard API is missing from a plain http page. If this is refused too, the line stays selected.
    if (document.execCommand('copy')) setCopied(line);
  };
  return (
    <Screen
      title={t('drills.position.name')}
      onBack={onBack}
      actions={
        <>
          <Button first onPress={() => fault || ifFieldsAreValid(onStart)} aria-disabled={fault !== null}>
            {t('menu.start')}
          </Button>
          <Button onPress={() => ifFieldsAreValid(copy)}>
            {t(copied === line ? 'position.copied' : 'position.copy')}
          </Button>
          <ConfirmButton
            question={t('position.reallyClear')}
            onConfirm={() => change({ ...EMPTY_POSITION, level: position.level })}
          >
            {t('position.clear')}
          </ConfirmButton>
        </>
      }
    >
      <div className={`fill ${styles.drillSetup} ${styles.position}`}>
        <FieldEditor
          field={position.field}
          level={position.level}
          cell={cellFor(display)}
          onPaint={(cells, filled) => change(withCells(position, cells, filled))}
        />
        <Box>
          <p className={fault ? 'fault' : 'help'} role="status">
            {t(fault ? `position.faults.${fault}` : touch ? 'position.touch' : 'position.how')}
          </p>
          <div>
            <TextField
              key={versions.pieces}
              label={t('stage.pieces')}
              initial={position.pieces}
              placeholder={t('options.randomSeed')}
              faultOf={(text) => {
                const read = parsePieces(text);
                return 'fault' in read ? t(`position.faults.${read.fault}`, { most: RANGES.startPieces.max }) : null;
              }}
              onChange={(text) => {
                const read = parsePieces(text);
                if ('pieces' in read) change(read, 'pieces');
              }}
            />
            <Choice
              label={t('options.level')}
              value={position.level}
              values={range(RANGES.startLevel)}
              onChange={(level) => change({ level })}
            />
            <div className={styles.positionLine}>
              <TextField
                key={versions.line}
                label={t('position.line')}
                initial={line}
                replacesAll={hasPosition}
                faultOf={(text) => {
                  const read = parsePosition(text);
                  return 'fault' in read ? t(`position.faults.${read.fault}`) : null;
                }}
                onChange={(text) => {
                  const read = parsePosition(text);
                  if ('position' in read) change(read.position, 'line');
                }}
              />
            </div>
            <TermsFields />
          </div>
          <Best drill="position" />
        </Box>
      </div>
    </Screen>
  );
}
