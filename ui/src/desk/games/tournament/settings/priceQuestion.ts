import type { CashAfter, EarlierPayments, Money, PriceQuestion } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";
import type { Question } from "../../../shell/context";

/** Whether a price was mistyped or really paid, with the cash that each answer leads to. */
export function priceQuestion(
  { prices, people, if_made, if_mistyped }: PriceQuestion,
  { t }: Locale,
  money: (amount: Money) => string,
): Question<{ earlierPayments: EarlierPayments }> {
  const changes = prices.map((price) =>
    t("desk.price_change", { setting: t(`settings.${price.setting}`), old: money(price.old), new: money(price.new) }),
  );
  const answer = (earlierPayments: EarlierPayments, { in_the_drawer, still_owed, to_hand_back }: CashAfter) => ({
    label: t(`desk.payments_${earlierPayments}`),
    value: { earlierPayments },
    leadsTo: [
      t("desk.price_drawer", { amount: money(in_the_drawer) }),
      still_owed > 0 && t("desk.price_owed", { amount: money(still_owed) }),
      to_hand_back > 0 && t("desk.price_to_hand_back", { amount: money(to_hand_back) }),
      still_owed + to_hand_back === 0 && t("desk.price_settled"),
    ]
      .filter(Boolean)
      .join(" · "),
  });
  return {
    title: t("desk.price_question"),
    text: [...changes, t("desk.price_people", { count: people })].join(" "),
    answers: [answer("made", if_made), answer("mistyped", if_mistyped)],
  };
}
