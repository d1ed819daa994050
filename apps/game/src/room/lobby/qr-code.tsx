import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { type Context2D, fill } from '../../board/draw/canvas';
import { BLACK, WHITE } from '../../board/draw/palette';
import { Picture } from '../../board/live';

/** As large as fits in `size`, in whole pixels for each module. */
export function QrCode({ link, size }: { link: string; size: number }): ReactElement {
  const { t } = useTranslation();
  const code = encode(link, { border: 2 });
  const module = Math.max(2, Math.floor(size / code.size));
  const draw = (context: Context2D): void =>
    code.data.forEach((row, y) => {
      for (const [x, dark] of row.entries())
        fill(context, dark ? BLACK : WHITE, x * module, y * module, module, module);
    });
  return <Picture width={code.size * module} height={code.size * module} label={t('room.code')} draw={draw} />;
}
