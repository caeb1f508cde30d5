import { commands } from "../../../bindings";
import type { EarlierPayments, Failure, MttCommand, PokerView, Story } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import type { Question } from "../../shell/context";
import { currentView } from "../common/currentView";
import { useRecorder } from "../common/useRecorder";
import type { Outcome } from "../common/useRecorder";
import type { PokerCommands } from "./context";
import type { PokerCommand } from "../../../kit/gameTypes";

/** The director's answers to what the core asks before it acts. */
interface Answers {
  despiteOtherGames: boolean;
  despiteOpenEntries: boolean;
  earlierPayments: EarlierPayments | null;
  button: number | null;
}

const UNASKED: Answers = { despiteOtherGames: false, despiteOpenEntries: false, earlierPayments: null, button: null };

/** These get no notice: they are frequent or happen in front of the players, and their effect is visible. */
const QUIET: PokerCommand["op"][] = ["turn", "spin", "skip_reel", "open_envelope"];

const outcomeOf = ({ op }: PokerCommand): Outcome => (QUIET.includes(op) ? "quiet" : "did");

/** The question that would settle a refusal which only one of the games has, or `null`. */
export type OwnQuestion = (failure: Failure) => Question<Partial<Answers>> | null;

type Send = (answers: Answers) => Promise<Story>;

export function usePokerCommands(game: PokerView, ownQuestion: OwnQuestion): PokerCommands {
  const { t } = useLocale();
  const { ask, describe } = useDesk();
  const { record, undo, redo } = useRecorder(game, game.desk.room.currency);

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

    if (failure.code === "ends_with_entries_open") {
      const answers = [{ label: t("desk.end_early"), value: { despiteOpenEntries: true }, primary: true }];
      return ask({ title: t("desk.end_early_question"), text: describe(explained), answers });
    }
    const question = ownQuestion(failure);
    if (question) return ask(question);
    throw error;
  }

  const run = (send: Send, outcome: Outcome) => record(() => sendAsking(send, UNASKED), outcome);
  const answered = (command: PokerCommand, { earlierPayments, button }: Answers): PokerCommand => {
    if (earlierPayments && command.op === "change_settings") {
      return { ...command, earlier_payments: earlierPayments } as MttCommand;
    }
    return command.op === "eliminate" ? { ...command, button } : command;
  };

  return {
    play: (command) =>
      run(
        (it) => commands.play(game.id, answered(command, it), it.despiteOtherGames, it.despiteOpenEntries, game.moment),
        outcomeOf(command),
      ),
    playByView: (choose) => {
      let chosen: PokerCommand | null = null;
      const send = async () => {
        const view = await currentView(game.id);
        chosen = view?.kind === "poker" ? choose(view) : null;
        return chosen && commands.play(game.id, chosen, null, null, game.moment);
      };
      void record(send, () => (chosen ? outcomeOf(chosen) : "quiet"));
    },
    registerStranger: (name, paying, kind) =>
      run((it) => commands.registerStranger(game.id, name, paying, kind, it.despiteOtherGames), "did"),
    registerList: (list) => run((it) => commands.registerList(game.id, list, it.despiteOtherGames), "did"),
    reviewFlights: (follow) => record(() => commands.reviewField(game.id, follow)),
    undo,
    redo,
  };
}
