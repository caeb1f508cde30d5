import { commands } from "../../bindings";
import type { Destination, Paper, SheetKind } from "../../bindings";
import { systemLocale, useLocale } from "../../kit/locale";
import { useGame } from "../live/context";
import { useDesk } from "../shell/context";

const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

export function usePrinting() {
  const { t, language } = useLocale();
  const { frame, attempt, notify } = useDesk();
  const { game, open } = useGame();
  const usesLetter = language === "en" && LETTER_REGIONS.includes(systemLocale().region ?? "");
  const paper: Paper = frame.preferences.paper ?? (usesLetter ? "letter" : "a4");

  async function print(sheet: SheetKind, destination: Destination) {
    notify({ tone: "done", text: t("desk.printing") });
    const printed = await commands.print(game.id, sheet, language, paper, destination);
    if (!printed) {
      notify(null);
      return;
    }
    const characters = printed.missing_characters.join(" ");
    open(null);
    notify({
      tone: characters ? "warning" : "done",
      text: characters ? t("desk.missing_characters", { characters }) : t("desk.printed"),
      detail: printed.path,
    });
  }

  async function exportResults() {
    const path = await commands.exportResults(game.id, language);
    if (path) notify({ tone: "done", text: t("desk.exported"), detail: path });
  }

  return {
    paper,
    print: (sheet: SheetKind, destination: Destination) => void attempt(() => print(sheet, destination)),
    exportResults: () => void attempt(exportResults),
  };
}
