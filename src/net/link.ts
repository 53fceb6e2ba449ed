/** A reliable, ordered, two-way pipe of messages: a WebSocket, a worker's port or a simulated wire. */
export interface Link {
  /** `bytes` is valid only during the call, so a link that sends later copies it. */
  send(bytes: Uint8Array): void;
  /** Closes once what was sent is on its way. Calling it twice is harmless. */
  close(): void;
  /** Set by whoever holds the link, and called by the transport. */
  onMessage?: (bytes: Uint8Array) => void;
  onClose?: () => void;
}

/** What rooms need of a logger. pino's fits. */
export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
