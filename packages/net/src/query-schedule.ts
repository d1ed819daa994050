/** In seconds. A new room announces itself, so a query only makes up for an announcement that was lost. */
const LONGEST_GAP = 16;

/** When to ask the LAN for rooms: at once, and then at gaps that double. */
export class QuerySchedule {
  private gap = 1;
  private wait = 0;

  /** Call once a second. A listed room that `isOverdue` is asked for each second, until it answers or expires. */
  isDue(isOverdue: boolean): boolean {
    if (this.wait-- > 0 && !isOverdue) return false;
    this.wait = this.gap - 1;
    this.gap = Math.min(LONGEST_GAP, 2 * this.gap);
    return true;
  }
}
