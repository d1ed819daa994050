import i18next from 'i18next';
import { Component, type ReactNode } from 'react';
import { Button } from '../menu/button';
import { Dialog } from '../menu/screen';
import { platform } from '../platform';

export function logError(error: unknown): void {
  platform.desktop?.log(error instanceof Error ? (error.stack ?? error.message) : String(error));
}

/** Shows what went wrong, and a way on, where React would leave a blank window. */
export class ErrorScreen extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: String(error) };
  }

  override componentDidCatch(error: unknown): void {
    logError(error);
  }

  override render(): ReactNode {
    const { t } = i18next;
    const { desktop } = platform;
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
