/** One connection that carries texts in order: a WebSocket, a pair of IPC channels, or two ends in one page. */
export interface Link {
  send(text: string): void;
  /** What was sent before still goes out. The listener hears nothing more. */
  close(): void;
}

/** Why a connection could not be made, or ended. */
export type LinkFault =
  | 'bad-address'
  | 'loopback-only'
  | 'nothing-listening'
  | 'no-answer'
  | 'no-permission'
  | 'blocked'
  | 'unknown-name'
  | 'not-longbar'
  | 'not-secure'
  | 'certificate-issuer'
  | 'certificate-name'
  | 'certificate-date'
  | 'dropped';

export interface LinkListener {
  opened(): void;
  received(text: string): void;
  /** Called once at the most, whether or not the link ever opened. */
  closed(fault: LinkFault): void;
}

/** Connects to an address as a player typed it. The listener is never called before this returns. */
export type Dial = (address: string, listener: LinkListener) => Link;
