import { Undo2, X } from "lucide-react";
import { useRef, useState } from "react";
import { commands } from "../../bindings";
import type { FloorGame, MttCommand, QuizCommand, SngCommand, Story } from "../../bindings";
import { classes } from "../../kit/classes";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { describeFailure, tellStory } from "../../kit/wording";
import common from "../common/phone.module.css";
import type { FloorServices } from "./context";
import styles from "./floor.module.css";

/** The same command again within this time is a slip of the thumb. */
const DOUBLE_TAP_MS = 500;

/** Sends this phone's commands, and gives the bar that says what came of the last one. */
export function useCommands({ pane, moment: present, undo: undoable }: FloorGame) {
  const locale = useLocale();
  const { t } = locale;
  const currency = pane.kind === "poker" ? pane.room.currency : "POINTS";
  const [said, say] = useState<{ text: string; isFailure: boolean } | null>(null);
  const last = useRef({ request: "", at: 0, answered: Promise.resolve(true) });

  /** In turn, so that two answers in a quiz reach the record in the order in which they were tapped. */
  function send(request: string, call: () => Promise<Story>, describe: (story: Story) => string | null) {
    const at = performance.now();
    if (request === last.current.request && at - last.current.at < DOUBLE_TAP_MS) return Promise.resolve(false);
    const answered = last.current.answered.then(call).then(
      (story) => {
        const text = describe(story);
        say(text === null ? null : { text, isFailure: false });
        return true;
      },
      (error: unknown) => {
        say({ text: describeFailure(explain(error), locale, currency), isFailure: true });
        return false;
      },
    );
    last.current = { request, at, answered };
    return answered;
  }

  const headlineOf = (story: Story) => tellStory(story, locale, currency).headline;
  // A step that worked is shown from the frame, beside its Undo.
  const attempt = (command: MttCommand | SngCommand | QuizCommand, moment = present) =>
    send(
      // The first tap clears a board question's marks, so a slip sends other marks.
      command.op === "written" ? command.op : JSON.stringify(command),
      () => commands.play(pane.id, command, null, null, moment),
      () => null,
    );
  const play: FloorServices["play"] = (command, moment) => void attempt(command, moment);
  const undo = () =>
    void send(
      "undo",
      () => commands.undo(pane.id, present),
      (story) => t("record.undid", { headline: headlineOf(story) }),
    );

  const notice = said ? (
    <div
      role={said.isFailure ? "alert" : "status"}
      className={classes(styles.notice, said.isFailure && common.primary)}
    >
      <p>{said.text}</p>
      <button
        type="button"
        aria-label={t("desk.dismiss")}
        className={classes(common.quiet, common.withIcon)}
        onClick={() => say(null)}
      >
        <X />
      </button>
    </div>
  ) : (
    undoable && (
      <div role="status" className={styles.notice}>
        <p>{headlineOf(undoable)}</p>
        <button type="button" className={common.withIcon} onClick={undo}>
          <Undo2 size={18} />
          {t("desk.undo")}
        </button>
      </div>
    )
  );
  return { play, attempt, notice };
}
