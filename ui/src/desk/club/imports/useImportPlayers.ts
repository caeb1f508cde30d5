import { commands } from "../../../bindings";
import type { Imported, ImportPlan } from "../../../bindings";
import { explain } from "../../../kit/failure";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { useTakeBack } from "./useTakeBack";

/** Imports the open list and says what came of it. It resolves to `false` if the director backs out of a question. */
export function useImportPlayers() {
  const { t } = useLocale();
  const { frame, ask, describe, notify } = useDesk();
  const takeBack = useTakeBack();

  async function send(plan: ImportPlan): Promise<Imported | null> {
    try {
      return await commands.importPlayers(plan, false);
    } catch (error) {
      const explained = explain(error);
      if (explained.failure.code !== "playing_elsewhere") throw error;
      const { count } = explained.failure;
      const others = count > 1 ? t("desk.others_elsewhere", { count: count - 1 }) : "";
      const answers = [{ label: t("desk.seat_anyway"), value: true, primary: true }];
      const question = { title: t("desk.elsewhere_question"), text: `${describe(explained)} ${others}`, answers };
      return (await ask(question)) ? commands.importPlayers(plan, true) : null;
    }
  }

  return async (plan: ImportPlan) => {
    const imported = await send(plan);
    if (!imported) return false;
    const { id, summary, registered, filled } = imported;
    const [text = t("imports.added", { count: 0 }), ...details] = [
      registered > 0 && t("imports.registered", { count: registered }),
      summary.added > 0 && t("imports.added", { count: summary.added }),
      filled > 0 && t("imports.filled", { count: filled }),
    ].filter((fact) => fact !== false);
    notify({
      tone: "done",
      text,
      detail: details.join(" · ") || undefined,
      action:
        id === null || frame.device !== null
          ? undefined
          : { label: t("imports.take_back"), run: () => void takeBack(id) },
    });
    return true;
  };
}
