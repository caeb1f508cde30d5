import { useRef } from "react";
import { commands } from "../../bindings";
import type { Command, EarlierPayments, GameView, Story } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { tellStory } from "../shell/wording";
import { buttonQuestion } from "../sng/buttonQuestion";
import type { GameCommands } from "./context";

/** The director's answers to what the core asks before it acts. */
interface Answers {
  despiteOtherGames: boolean;
  earlierPayments: EarlierPayments | null;
  button: number | null;
}

type Outcome = "did" | "undid" | "redid" | "quiet";

/** These come with every turn of a hand, or in front of the room, and the screen already shows what they did. */
const QUIET: Command["op"][] = ["give_turn", "spin", "skip_reel"];

type Send = (answers: Answers) => Promise<Story>;

export function useGameCommands(game: GameView): GameCommands {
  const locale = useLocale();
  const { t } = locale;
  const { ask, describe, notify, report } = useDesk();
  // One at a time, so that commands reach the record in the order in which they were given.
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  /** `null` if the director backs out of a question. */
  async function sendAsking(send: Send, answers: Answers): Promise<Story | null> {
    try {
      return await send(answers);
    } catch (error) {
      const more = await answerTo(error);
      return more && sendAsking(send, { ...answers, ...more });
    }
  }

  async function answerTo(error: unknown): Promise<Partial<Answers> | null> {
    const explained = explain(error);
    const { failure } = explained;
    if (failure.code === "playing_elsewhere") {
      const others = failure.count > 1 ? t("desk.others_elsewhere", { count: failure.count - 1 }) : "";
      const answers = [{ label: t("desk.seat_anyway"), value: { despiteOtherGames: true }, primary: true }];
      return ask({ title: t("desk.elsewhere_question"), text: `${describe(explained)} ${others}`, answers });
    }
    if (failure.code === "price_change_needs_answer") {
      const answers = (["made", "mistyped"] as const).map((earlierPayments) => ({
        label: t(`desk.payments_${earlierPayments}`),
        value: { earlierPayments },
      }));
      return ask({ title: t("desk.price_question"), text: t("desk.price_text"), answers });
    }
    if (failure.code === "button_needed") return ask(buttonQuestion(game.desk.room.sit_and_go?.players ?? [], locale));
    throw error;
  }

  function run(send: Send, outcome: Outcome): Promise<boolean> {
    const done = queue.current.then(async () => {
      try {
        const story = await sendAsking(send, { despiteOtherGames: false, earlierPayments: null, button: null });
        if (story) announce(story, outcome);
        return story !== null;
      } catch (error) {
        if (outcome !== "quiet" || explain(error).failure.code !== "nothing_to_change") report(error);
        return false;
      }
    });
    queue.current = done;
    return done;
  }

  function announce(story: Story, outcome: Outcome) {
    if (outcome === "quiet") {
      notify(null);
      return;
    }
    const { headline, detail } = tellStory(story, locale, game.desk.room.currency);
    if (outcome === "undid") {
      notify({
        tone: "done",
        text: t("record.undid", { headline }),
        action: { label: t("desk.redo"), run: () => void redo() },
      });
    } else {
      const text = outcome === "redid" ? t("record.redid", { headline }) : headline;
      notify({ tone: "done", text, detail, action: { label: t("desk.undo"), run: () => void undo() } });
    }
  }

  const undo = () => run(() => commands.undo(game.id), "undid");
  const redo = () => run(() => commands.redo(game.id), "redid");
  const answered = (command: Command, { earlierPayments, button }: Answers): Command => {
    if (command.op === "change_settings") return { ...command, earlier_payments: earlierPayments };
    return command.op === "eliminate" ? { ...command, button } : command;
  };

  return {
    play: (command) =>
      run(
        (it) => commands.play(game.id, answered(command, it), it.despiteOtherGames),
        QUIET.includes(command.op) ? "quiet" : "did",
      ),
    registerStranger: (name) => run((it) => commands.registerStranger(game.id, name, it.despiteOtherGames), "did"),
    registerList: (list) => run((it) => commands.registerList(game.id, list, it.despiteOtherGames), "did"),
    undo,
    redo,
  };
}
