// The types of the messages. `npm run messages` generates them, and `npm run lint` runs that first.

import type { Messages } from "../../../../gen/messages";

export type { Functions, Label, Messages } from "../../../../gen/messages";

/** A file's name, a dot, and the message's name in that file. A `Label` is the key of one that takes no arguments. */
export type MessageKey = keyof Messages;

/** The arguments of a message. For a union of keys, the arguments that any of them needs. */
export type FactsOf<Key extends MessageKey> = {
  [Each in Key]: (facts: Messages[Each]) => void;
}[Key] extends (facts: infer All extends object) => void
  ? All
  : never;
