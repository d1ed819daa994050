import { NGF_EXTENSION, REPLAY_EXTENSION } from '@longbar/match';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { useServices } from '../ui/services';
import { type OnFile, readFiles } from './replay-files';

export function ImportButton({ onFile }: { onFile: OnFile }): ReactElement {
  const { t } = useTranslation();
  const { platform } = useServices();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onPress={() => chooser.current?.click()}>{t('replays.import')}</Button>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        // iOS greys out the files of a type that it does not know.
        accept={platform.desktop ? `.${REPLAY_EXTENSION},.${NGF_EXTENSION},.gz,.html` : undefined}
        onChange={({ target }) => {
          void readFiles(target.files, onFile);
          // Without this reset, choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
    </>
  );
}
