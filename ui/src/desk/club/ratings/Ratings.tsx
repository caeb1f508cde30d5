import { Printer, Scale } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../../kit/locale";
import { ExportButton } from "../../output/exports/ExportButton";
import { PrintDialog } from "../../output/printing/PrintDialog";
import { ProjectButton } from "../../output/projectors/ProjectButton";
import { ProjectorsDialog } from "../../output/projectors/ProjectorsDialog";
import { Screen, Sheet } from "../../shell/Screen";
import { Button } from "../../widgets/Button";
import { Tabs } from "../../widgets/Tabs";
import { SitAndGoHistory } from "./SitAndGoHistory";
import { Leaderboard } from "./Leaderboard";
import { ScaleDialog } from "./ScaleDialog";

const TABS = ["leaderboard", "history"] as const;

/** The ratings and the history of the club's Sit & Gos. */
export function Ratings({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const [tab, setTab] = useState<(typeof TABS)[number]>("leaderboard");
  const [dialog, open] = useState<"print" | "projectors" | "scale" | null>(null);
  const close = () => open(null);
  const tools = tab === "leaderboard" && (
    <>
      <ProjectButton
        pane={{ shows_leaderboard: true }}
        isOn={(projector) => projector.shows_leaderboard}
        onChoose={() => open("projectors")}
      />
      <Button tone="quiet" icon={Printer} onClick={() => open("print")}>
        {t("desk.print")}
      </Button>
      <ExportButton tone="quiet" subject={{ kind: "leaderboard" }} />
      <Button tone="quiet" icon={Scale} onClick={() => open("scale")}>
        {t("sng.scale")}
      </Button>
    </>
  );
  return (
    <Screen title={t("sng.ratings")} tools={tools} onLeave={onLeave}>
      <Sheet>
        <Tabs value={tab} options={TABS.map((it) => [it, t(`sng.${it}`)])} onChange={setTab} />
        {tab === "leaderboard" ? <Leaderboard /> : <SitAndGoHistory />}
      </Sheet>
      {dialog === "print" && <PrintDialog subjects={[{ kind: "leaderboard" }]} onClose={close} />}
      {dialog === "projectors" && <ProjectorsDialog onClose={close} />}
      {dialog === "scale" && <ScaleDialog onClose={close} />}
    </Screen>
  );
}
