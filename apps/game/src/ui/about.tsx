import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';

/** A line that explains the control with the focus, or under the pointer, by its `aria-description`. */
export function About({ className = '', otherwise = '' }: { className?: string; otherwise?: string }): ReactElement {
  const ref = useRef<HTMLParagraphElement>(null);
  const [control, setControl] = useState<Element | null>(null);
  const [text, setText] = useState<string | null>();
  useLayoutEffect(() => {
    const menu = ref.current?.closest('main, [role="dialog"]');
    const follow = ({ type, target }: Event): void => {
      const described = (target as Element).closest('[aria-description]');
      if (described || type === 'focusin') setControl(described);
    };
    const events = ['focusin', 'pointermove'];
    for (const type of events) menu?.addEventListener(type, follow);
    return () => {
      for (const type of events) menu?.removeEventListener(type, follow);
    };
  }, []);
  // A choice's description may change with its value, so it is read again at each render.
  useLayoutEffect(() => setText(control?.getAttribute('aria-description')));
  return (
    <p ref={ref} className={`help about ${className}`} aria-hidden>
      {text ?? otherwise}
    </p>
  );
}
