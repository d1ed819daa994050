import { type CSSProperties, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { type Context2D, contextOf } from './draw/canvas';

/** A value that changes from frame to frame. React lays out its element once, and does not render each frame. */
export interface Feed<Value> {
  get(): Value;
  listen(listener: () => void): () => void;
}

/** Calls `apply` after each render, and whenever `same` finds that the feed's value has changed. */
export function useFeed<Value>(
  feed: Feed<Value>,
  same: (a: Value, b: Value) => boolean,
  apply: (value: Value, before?: Value) => void,
): void {
  useLayoutEffect(() => {
    let shown = feed.get();
    apply(shown);
    return feed.listen(() => {
      if (same(shown, feed.get())) return;
      apply(feed.get(), shown);
      shown = feed.get();
    });
  });
}

interface FigureProps<Value> {
  feed: Feed<Value>;
  text(value: Value): string;
  /** Set as the `data-tone` attribute, for CSS to colour. */
  tone?(value: Value): string;
  /** Set as the `data-figure` attribute. */
  name?: string;
}

export function Figure<Value>({ feed, text, tone, name }: FigureProps<Value>): ReactElement {
  const span = useRef<HTMLSpanElement>(null);
  const [node] = useState(() => document.createTextNode(''));
  useLayoutEffect(() => span.current?.append(node), [node]);
  let shown: string | undefined;
  useFeed(feed, Object.is, (value) => {
    const [words, mood = ''] = [text(value), tone?.(value)];
    if (!span.current || words + mood === shown) return;
    shown = words + mood;
    // A new text node, or an attribute that is set again, would have the whole stage styled anew.
    node.data = words;
    const { dataset } = span.current;
    if (dataset.tone !== mood) dataset.tone = mood;
    // `data-length` lets CSS set a long figure in a smaller font.
    if (dataset.length !== String(words.length)) dataset.length = String(words.length);
  });
  return <span ref={span} className="figure" data-figure={name} />;
}

interface PictureProps<Value> {
  feed: Feed<Value>;
  width: number;
  height: number;
  same(a: Value, b: Value): boolean;
  draw(context: Context2D, value: Value, before?: Value): void;
  /** A picture without a label is hidden from screen readers. */
  label?: string;
  className?: string;
}

export function LivePicture<Value>({ feed, same, draw, label, ...canvasProps }: PictureProps<Value>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  let context: Context2D | null = null;
  useFeed(feed, same, (value, before) => {
    context ??= canvas.current && contextOf(canvas.current);
    if (context) draw(context, value, before);
  });
  const size = { '--canvas-width': `${canvasProps.width}px`, '--canvas-height': `${canvasProps.height}px` };
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={size as CSSProperties}
      {...canvasProps}
    />
  );
}

const STILL: Feed<null> = { get: () => null, listen: () => () => undefined };

export function Picture(props: Omit<PictureProps<null>, 'feed' | 'same'>): ReactElement {
  return <LivePicture feed={STILL} same={Object.is} {...props} />;
}
