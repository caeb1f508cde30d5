import { commands } from "../../../bindings";
import type { Destination, Paper, Subject } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { IS_REMOTE } from "../../../kit/transport";
import { useDesk } from "../../shell/context";
import { download } from "./download";

const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

export function usePrinting(onPrinted?: () => void) {
  const { t, language, tag, traits } = useLocale();
  const { frame, attempt, notify } = useDesk();
  const regional = LETTER_REGIONS.includes(new Intl.Locale(tag).region ?? "") ? "letter" : "a4";
  const paper: Paper = frame.preferences.paper ?? (traits.paper === "auto" ? regional : traits.paper);

  async function print(subject: Subject, destination: Destination) {
    notify({ tone: "done", text: t("desk.printing") });
    const printed = await (IS_REMOTE
      ? download(subject, language, paper)
      : commands.print(subject, language, paper, destination));
    if (!printed) {
      notify(null);
      return;
    }
    const characters = printed.missing_characters.join(" ");
    onPrinted?.();
    notify({
      tone: characters ? "warning" : "done",
      text: characters
        ? t("desk.missing_characters", { characters })
        : t(IS_REMOTE ? "sharing.downloaded" : "desk.printed"),
      detail: printed.path,
    });
  }

  return {
    paper,
    print: (subject: Subject, destination: Destination) => void attempt(() => print(subject, destination)),
  };
}
