import { type ReactElement, useId, useState } from 'react';

interface Props {
  label: string;
  /** What it starts with. From then on it shows what was typed, however that is tidied for keeping. */
  initial: string;
  onChange(text: string): void;
  /** For Enter. Without it, Enter presses the menu's main button or, where there is none, moves on. */
  onSubmit?(): void;
  /** Why the text will not do, or `null` if it will. */
  faultOf?(text: string): string | null;
  placeholder?: string;
  maxLength?: number;
  /** Shortens what is typed, where `maxLength` would cut an emoji in two. */
  cut?(text: string): string;
  inputMode?: 'numeric' | 'url';
  first?: boolean;
  /** For a field that appears in a menu that is already open. */
  grabsFocus?: boolean;
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

export function TextField({
  label,
  initial,
  onChange,
  onSubmit,
  faultOf,
  cut = (typed) => typed,
  first,
  grabsFocus,
  ...input
}: Props): ReactElement {
  const [text, setText] = useState(initial);
  const faultId = useId();
  const fault = faultOf?.(text);
  const field = (
    <>
      <label className="row">
        <span>{label}</span>
        <input
          ref={grabsFocus ? focus : undefined}
          type="text"
          value={text}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          enterKeyHint="go"
          data-first={first || undefined}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? faultId : undefined}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => {
            setText(cut(target.value));
            onChange(cut(target.value));
          }}
          {...input}
        />
      </label>
      {fault && (
        <p id={faultId} className="fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
  if (!onSubmit) return field;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {field}
    </form>
  );
}

/** Calls `proceed` unless a field on the screen holds a text that will not do, which then gets the focus. */
export function ifFieldsAreValid(proceed: () => void): void {
  const invalid = document.querySelector<HTMLElement>('input[aria-invalid="true"]');
  if (invalid) invalid.focus();
  else proceed();
}
