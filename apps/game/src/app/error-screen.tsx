import type { Desktop } from '@longbar/platform';
import i18next from 'i18next';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';

/** Shows the error, with buttons to recover, where React would leave a blank window. */
export class ErrorScreen extends Component<{ desktop: Desktop | null; children: ReactNode }, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: String(error) };
  }

  override render(): ReactNode {
    const { t } = i18next;
    const { desktop } = this.props;
    if (this.state.cause === null) return this.props.children;
    return (
      <Dialog title={t('shell.crashed')} className="wall">
        <p>{t('shell.crashedDetail')}</p>
        <p className="fault">{this.state.cause}</p>
        <div className="actions">
          <Button onPress={() => location.reload()}>{t('shell.restart')}</Button>
          {desktop && <Button onPress={() => desktop.showLog()}>{t('shell.showLog')}</Button>}
        </div>
      </Dialog>
    );
  }
}
