import type { ReactElement } from 'react';
import { Layer } from '../../menu/layer';

/** A line of news along the bottom of the window, which takes no input from the game. */
export function Ribbon({ text }: { text: string }): ReactElement {
  return (
    <Layer className="ribbon">
      <p className="panel" role="alert">
        {text}
      </p>
    </Layer>
  );
}
