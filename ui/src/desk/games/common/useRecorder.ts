import { useRef } from "react";
import { commands } from "../../../bindings";
import type { Currency, GameView, Story } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { tellStory } from "../../../kit/wording";
import { useDesk } from "../../shell/context";
import { holdUntilDone } from "../../shell/keys/doublePress";

/** `quiet` shows no notice. It is for frequent commands whose effect is visible anyway. */
export type Outcome = "did" | "undid" | "redid" | "quiet";

/** Each resolves to whether it was done, and says on screen what happened or why not. */
export interface Recorder {
  /** `send` resolves to `null` if the director backs out of a question. `outcome` may be known only after it. */
  record: (send: () => Promise<Story | null>, outcome?: Outcome | (() => Outcome)) => Promise<boolean>;
  undo: () => Promise<boolean>;
  redo: () => Promise<boolean>;
}

/** Sends a game's commands one at a time, so that they reach the record in the order in which they were given. */
export function useRecorder({ id: game, moment }: Pick<GameView, "id" | "moment">, currency: Currency): Recorder {
  const locale = useLocale();
  const { t } = locale;
  const { notify, report } = useDesk();
  const queue = useRef<Promise<unknown> | null>(null);

  function record(send: () => Promise<Story | null>, given: Outcome | (() => Outcome) = "did"): Promise<boolean> {
    const outcome = () => (typeof given === "function" ? given() : given);
    async function run() {
      try {
        const story = await send();
        if (story) announce(story, outcome());
        return story !== null;
      } catch (error) {
        if (outcome() !== "quiet" || explain(error).failure.code !== "nothing_to_change") report(error);
        return false;
      }
    }
    // With no command queued, this one is sent before the desk renders, so that the projector does not wait for that.
    const done = (queue.current?.then(run) ?? run()).finally(() => {
      if (queue.current === done) queue.current = null;
    });
    queue.current = done;
    // A button may be pressed again meanwhile: a second answer or a second undo waits its turn.
    return holdUntilDone(done, "form");
  }

  function announce(story: Story, outcome: Outcome) {
    if (outcome === "quiet") {
      notify(null);
      return;
    }
    const { headline, detail } = tellStory(story, locale, currency);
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

  const undo = () => record(() => commands.undo(game, moment), "undid");
  const redo = () => record(() => commands.redo(game, moment), "redid");
  return { record, undo, redo };
}
