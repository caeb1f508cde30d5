import { Plus, Printer } from "lucide-react";
import { useState } from "react";
import type { Season, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { ExportButton } from "../../output/exports/ExportButton";
import { PrintDialog } from "../../output/printing/PrintDialog";
import { ProjectButton } from "../../output/projectors/ProjectButton";
import { ProjectorsDialog } from "../../output/projectors/ProjectorsDialog";
import { Screen, Sheet } from "../../shell/Screen";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { Tabs } from "../../widgets/Tabs";
import { ImportNightsButton } from "../imports/ImportButton";
import { Adjustments } from "./Adjustments";
import { Games } from "./Games";
import { NewSeasonDialog } from "./NewSeasonDialog";
import styles from "./seasons.module.css";
import { SettingsTab } from "./SettingsTab";
import { Standings } from "./Standings";

const TABS = ["standings", "games", "adjustments", "settings"] as const;

/** It opens on the latest season. */
export function Seasons({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const seasons = useClubQuery(queries.seasons());
  const [chosen, choose] = useState<SeasonId | null>(null);
  const [dialog, open] = useState<"new" | "print" | "projectors" | null>(null);
  const close = () => open(null);
  const season = seasons?.find(({ id }) => id === chosen) ?? seasons?.[0];

  const picker = season && (
    <select
      aria-label={t("seasons.season")}
      className={styles.picker}
      value={season.id}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {seasons?.map(({ id, settings }) => (
        <option key={id} value={id}>
          {settings.name}
        </option>
      ))}
    </select>
  );
  const create = (
    <Button tone={season ? "quiet" : "primary"} icon={Plus} onClick={() => open("new")}>
      {t("seasons.new")}
    </Button>
  );
  const tools = season && (
    <>
      <ProjectButton
        pane={{ season: season.id }}
        isOn={(projector) => projector.season === season.id}
        onChoose={() => open("projectors")}
      />
      <Button tone="quiet" icon={Printer} onClick={() => open("print")}>
        {t("desk.print")}
      </Button>
      <ExportButton tone="quiet" subject={{ kind: "season", season: season.id }} />
      {create}
    </>
  );
  return (
    <Screen title={t("seasons.title")} badge={picker} tools={tools} onLeave={onLeave}>
      <Sheet>
        {season && <SeasonTabs key={season.id} season={season} />}
        {seasons?.length === 0 && (
          <Empty title={t("seasons.none")} text={t("seasons.none_text")}>
            {create}
            <ImportNightsButton tone="quiet" />
          </Empty>
        )}
      </Sheet>
      {dialog === "new" && <NewSeasonDialog others={seasons ?? []} onCreated={choose} onClose={close} />}
      {dialog === "print" && season && (
        <PrintDialog subjects={[{ kind: "season", season: season.id }]} onClose={close} />
      )}
      {dialog === "projectors" && <ProjectorsDialog onClose={close} />}
    </Screen>
  );
}

function SeasonTabs({ season }: { season: Season }) {
  const { t } = useLocale();
  const [tab, setTab] = useState<(typeof TABS)[number]>("standings");
  return (
    <>
      <Tabs value={tab} options={TABS.map((it) => [it, t(`seasons.tab_${it}`)])} onChange={setTab} />
      {tab === "standings" && <Standings season={season.id} onChooseGames={() => setTab("games")} />}
      {tab === "games" && <Games season={season.id} />}
      {tab === "adjustments" && <Adjustments season={season.id} />}
      {tab === "settings" && <SettingsTab season={season} />}
    </>
  );
}
