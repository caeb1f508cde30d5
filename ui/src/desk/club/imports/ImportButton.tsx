import { FileClock, FileInput } from "lucide-react";
import { useContext } from "react";
import { useLocale } from "../../../kit/locale";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button } from "../../widgets/Button";
import { ImportContext, NightsContext } from "./context";
import type { ImportRequest } from "./context";

export function ImportButton({ kind = "players", onQuestions }: Pick<ImportRequest, "kind" | "onQuestions">) {
  const { t } = useLocale();
  const open = useContext(ImportContext);
  return (
    <Button icon={FileInput} onClick={() => open({ kind, onQuestions })}>
      {t("imports.title")}
    </Button>
  );
}

export function ImportNightsButton({ tone }: { tone?: "quiet" }) {
  const { t } = useLocale();
  const open = useContext(NightsContext);
  return (
    <OnMainDesk>
      <Button tone={tone} icon={FileClock} onClick={() => open([])}>
        {t("past_nights.open")}
      </Button>
    </OnMainDesk>
  );
}
