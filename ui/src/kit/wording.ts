// The core's failures and stories as sentences. A code or a kind names the message, and the other fields are its
// arguments. The crate gyoji-words does the same for sheets and scripts.

import type { Currency, Explained, Story } from "../bindings";
import type { Locale } from "./locale";
import type { MessageKey, Messages } from "./words/keys";

type Happening = Story["happenings"][number];

export function describeFailure({ failure, player_name }: Explained, locale: Locale, currency: Currency): string {
  const message = locale.sayByKey(`failures.${failure.code}`, { ...failure, player: player_name ?? "", currency });
  return "list_line" in failure ? locale.t("failures.on_line", { list_line: failure.list_line, message }) : message;
}

/** `headline` is what was asked for, and `detail` what followed from it. */
export function tellStory(story: Story, locale: Locale, currency: Currency): { headline: string; detail: string } {
  const isBust = ({ kind }: Happening) => kind === "out" || kind === "out_tied";
  const sentences = story.happenings.map((it) => locale.sayByKey(`record.${it.kind}`, { ...it, currency }));
  // Everyone out in one hand belongs in the headline.
  const asked = Math.max(1, story.happenings.filter(isBust).length);
  return {
    headline: locale.phrases(sentences.slice(0, asked)),
    detail: locale.phrases([...sentences.slice(asked), ...(story.cut_short ? ["…"] : [])]),
  };
}

/** `Key`, unless there is such a message and `Facts` has all its arguments. */
type Unworded<Key, Facts> = Key extends MessageKey
  ? Facts & { currency: Currency } extends Messages[Key]
    ? never
    : Key
  : Key;

type UnwordedFailure<Each> = Each extends { code: infer Code extends string }
  ? Unworded<`failures.${Code}`, { [Name in keyof Each]: Name extends "player" ? string : Each[Name] }>
  : never;

type UnwordedHappening<Each> = Each extends { kind: infer Kind extends string }
  ? Unworded<`record.${Kind}`, Each>
  : never;

type MustBeNone<Keys extends never> = Keys;

/** `tsc` fails here, and names the keys, if a code has no message or lacks a fact that its message uses. */
export type EveryCodeIsWorded = [
  MustBeNone<UnwordedFailure<Explained["failure"]>>,
  MustBeNone<UnwordedHappening<Happening>>,
];
