/** Both ends must have the same number. Raise it in any release that adds a rule or changes a message. */
export const PROTOCOL = 2;
