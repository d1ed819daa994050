import { type ReactElement, useId, useState } from 'react';

interface Props {
  label: string;
  /** The starting text. From then on the field shows what was typed, even if the stored value is tidied. */
  initial: string;
  onChange(text: string): void;
  /** Handles Enter. By default, Enter presses the menu's main button or, without one, moves the focus on. */
  onSubmit?(): void;
  /** Why the text is invalid, or `null` if it is valid. */
  faultOf?(text: string): string | null;
  placeholder?: string;
  maxLength?: number;
  /** Shortens what is typed, where `maxLength` would cut an emoji in two. */
  cut?(text: string): string;
  inputMode?: 'numeric' | 'url';
  first?: boolean;
  /** Takes the focus on mounting, for a field that appears in a menu that is already open. */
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

/** Calls `proceed` unless a field on the screen is invalid, which then gets the focus. */
export function ifFieldsAreValid(proceed: () => void): void {
  const invalid = document.querySelector<HTMLElement>('input[aria-invalid="true"]');
  if (invalid) invalid.focus();
  else proceed();
}
