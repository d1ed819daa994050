import { type ReactElement, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { CANCEL } from './menus';

interface Props {
  label: string;
  /** The starting text. From then on the field shows what was typed, even if the stored value is tidied. */
  initial: string;
  onChange(text: string): void;
  /** Handles Enter. By default, Enter presses the menu's main button or, without one, moves the focus on. */
  onSubmit?(): void;
  /** Why the text is invalid, or `null` if it is valid. */
  faultOf?(text: string): string | null;
  /** What the field means, which the menu's `About` shows. */
  about?: string;
  placeholder?: string;
  maxLength?: number;
  /** Shortens what is typed, where `maxLength` would cut an emoji in two. */
  cut?(text: string): string;
  /** Whether a pasted text takes the place of all that the field holds, wherever the caret is. */
  replacesAll?(pasted: string): boolean;
  /** For a field that saves as it is typed in: Escape first puts back the text that it had on getting the focus. */
  undoable?: boolean;
  inputMode?: 'numeric' | 'url';
  first?: boolean;
  /** Takes the focus on mounting, for a field that appears in a menu that is already open. */
  grabsFocus?: boolean;
}

export function TextField({
  label,
  initial,
  onChange,
  onSubmit,
  faultOf,
  cut = (typed) => typed,
  replacesAll,
  undoable,
  first,
  grabsFocus,
  about,
  ...input
}: Props): ReactElement {
  const [text, setText] = useState(initial);
  const faultId = useId();
  const fault = faultOf?.(text);
  const ref = useRef<HTMLInputElement>(null);
  const textOnFocus = useRef(initial);
  const change = (typed: string, isComposing = false): void => {
    // The spelling that an input method shows is longer than the text that it becomes, and a cut would end it.
    setText(isComposing ? typed : cut(typed));
    onChange(cut(typed));
  };
  useLayoutEffect(() => {
    if (grabsFocus) ref.current?.focus();
  }, [grabsFocus]);
  useEffect(() => {
    const element = ref.current;
    const undo = (event: Event): void => {
      if (!undoable || text === textOnFocus.current) return;
      event.preventDefault();
      change(textOnFocus.current);
    };
    element?.addEventListener(CANCEL, undo);
    return () => element?.removeEventListener(CANCEL, undo);
  });
  const field = (
    <>
      <label className="row">
        <span>{label}</span>
        <input
          ref={ref}
          type="text"
          value={text}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="off"
          enterKeyHint="go"
          data-first={first || undefined}
          aria-description={about}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? faultId : undefined}
          onFocus={({ target }) => {
            textOnFocus.current = target.value;
            target.select();
          }}
          onPaste={({ currentTarget, clipboardData }) =>
            replacesAll?.(clipboardData.getData('text')) && currentTarget.select()
          }
          onChange={({ target, nativeEvent }) => change(target.value, (nativeEvent as InputEvent).isComposing)}
          onCompositionEnd={({ currentTarget }) => change(currentTarget.value)}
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

/** Calls `proceed` unless a field of the topmost menu is invalid, which then gets the focus. */
export function ifFieldsAreValid(proceed: () => void): void {
  const fields = [...document.querySelectorAll<HTMLElement>('input[aria-invalid="true"]')];
  // A field under a dialog cannot be mended, and would keep that dialog from closing.
  const invalid = fields.find((field) => !field.closest('[inert]'));
  if (invalid) invalid.focus();
  else proceed();
}
