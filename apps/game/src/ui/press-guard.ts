/** How long a dialog ignores presses, in milliseconds. */
const GUARDED_FOR = { unasked: 700, underPointer: 500 };
/** Further taps prolong the guard, up to this many milliseconds in all. */
const LONGEST_GUARD = 3000;
/** A dialog that opens within this many milliseconds of a click or a touch counts as opened under the pointer. */
const POINTER_LAG = 300;

interface Guard {
  element: HTMLElement;
  unasked: boolean;
  since: number;
  timer: number;
}

/**
 * Keeps a press that was meant for the last screen from reaching a new dialog. One that opens by itself ignores keys,
 * pads and pointers for a moment. One that opens under a pointer ignores that pointer's second press.
 */
export class PressGuard {
  private guard: Guard | null = null;
  private pointerAt = Number.NEGATIVE_INFINITY;
  /** Whether the last pointer went down before the guard ended. That click is ignored, however late it comes. */
  private early = false;
  /** The last clicked button. If that button has been removed, the rest of a double-click is ignored. */
  private clicked: Element | null = null;

  constructor(window: Window) {
    window.addEventListener('pointerdown', this.onPointerDown, true);
    window.addEventListener('pointerup', this.notePointer, true);
    window.addEventListener('click', this.onClick, true);
  }

  /** Returns the function that ends the guard early, for when the dialog closes. */
  raise(element: HTMLElement, unasked: boolean): () => void {
    const now = performance.now();
    if (unasked || now - this.pointerAt < POINTER_LAG) {
      this.lower();
      this.early = true;
      element.setAttribute('aria-disabled', 'true');
      const timer = window.setTimeout(this.lower, GUARDED_FOR[unasked ? 'unasked' : 'underPointer']);
      this.guard = { element, unasked, since: now, timer };
    }
    return () => this.guard?.element === element && this.lower();
  }

  /** Whether keys and pads are ignored as well. */
  get ignoresKeys(): boolean {
    return this.guard?.unasked ?? false;
  }

  private readonly lower = (): void => {
    clearTimeout(this.guard?.timer);
    this.guard?.element.removeAttribute('aria-disabled');
    this.guard = null;
  };

  private readonly notePointer = (): void => {
    this.pointerAt = performance.now();
  };

  private readonly onPointerDown = (): void => {
    const { guard } = this;
    this.notePointer();
    this.early = guard !== null;
    if (!guard?.unasked || this.pointerAt - guard.since > LONGEST_GUARD - GUARDED_FOR.unasked) return;
    clearTimeout(guard.timer);
    guard.timer = window.setTimeout(this.lower, GUARDED_FOR.unasked);
  };

  private readonly onClick = (event: MouseEvent): void => {
    // A click made by a key, a pad or a screen reader has a `detail` of 0.
    if (event.detail === 0) return;
    const fellThrough = event.detail === 2 && this.clicked?.isConnected === false;
    this.clicked = event.target instanceof Element ? event.target.closest('button') : null;
    if (!this.early && !fellThrough) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
