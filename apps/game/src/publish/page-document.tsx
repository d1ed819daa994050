import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import '../ui/base.css';
import styles from './page-document.module.css';
import { PlayerFrame } from './player-frame';

/** `scripts/page-writer.mjs` puts it in front of the built module. */
declare const PAGE_ASSETS: Record<'event' | 'replay', Record<'style' | 'script' | 'scriptHash', string>>;

/** A whole web page with the replay player, which may load nothing and run no other script. */
export function PageDocument({
  kind,
  title,
  head,
  children,
}: {
  kind: keyof typeof PAGE_ASSETS;
  title: string;
  head?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const { i18n } = useTranslation();
  const { style, script, scriptHash } = PAGE_ASSETS[kind];
  const policy = `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; font-src data:; img-src data:`;
  return (
    <html lang={i18n.language}>
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style>{style}</style>
      </head>
      <body className={styles.page}>
        {children}
        <template id="player">
          <PlayerFrame />
        </template>
        <script>{script}</script>
      </body>
    </html>
  );
}
