import type { SngPlayer } from "../../../bindings";
import type { Locale } from "../../../kit/locale";
import type { Question } from "../../shell/context";

/** Asked when equal stacks go out in one hand. The button may be dead, so every seat is offered. */
export function buttonQuestion(players: SngPlayer[], { t }: Locale): Question<{ button: number }> {
  const seated = players.flatMap(({ seat, player }) => (seat === null ? [] : [{ seat, player: player.name }]));
  return {
    title: t("sng.button_question"),
    text: [t("sng.button_text"), "", ...seated.map((it) => t("sng.seat_of", it))].join("\n"),
    answers: seated.map(({ seat }) => ({ label: t("sng.seat", { seat }), value: { button: seat } })),
  };
}
