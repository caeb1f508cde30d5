import { BellRing, CirclePlay, Dices, Timer, Trophy } from "lucide-react";
import { commands } from "../../bindings";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { OpenClubFile } from "../club/backups/OpenClubFile";
import { ImportNightsButton } from "../club/imports/ImportButton";
import { useDesk } from "../shell/context";
import { OnMainDesk } from "../shell/OnMainDesk";
import { Empty } from "../widgets/Empty";
import { Toolbar } from "../widgets/Text";
import styles from "./home.module.css";

export type NewForm = "new" | "new_sit_and_go" | "new_quiz";
export type OnNew = (form: NewForm) => void;

export function FirstStart({ takesFocus, onNew, onClock }: { takesFocus: boolean; onNew: OnNew; onClock: () => void }) {
  const { t, language } = useLocale();
  const { attempt } = useDesk();
  const openDemo = async () => commands.showGame(await commands.createDemo(t("desk.demo_name"), language));
  return (
    <Empty icon={<GyojiMark size={80} />} title={t("desk.welcome")} text={t("desk.welcome_text")}>
      <div className={styles.cards}>
        <button type="button" autoFocus={takesFocus} onClick={() => onNew("new")}>
          <Trophy />
          <strong>{t("desk.card_tournament")}</strong>
          {t("desk.card_tournament_text")}
        </button>
        <button type="button" onClick={() => onNew("new_sit_and_go")}>
          <Dices />
          <strong>{t("desk.card_sit_and_go")}</strong>
          {t("desk.card_sit_and_go_text")}
        </button>
        <button type="button" onClick={() => onNew("new_quiz")}>
          <BellRing />
          <strong>{t("desk.card_quiz")}</strong>
          {t("desk.card_quiz_text")}
        </button>
        <button type="button" onClick={onClock}>
          <Timer />
          <strong>{t("settings.clock_only")}</strong>
          {t("designer.clock_text")}
        </button>
        <button type="button" onClick={() => void attempt(openDemo)}>
          <CirclePlay />
          <strong>{t("desk.card_demo")}</strong>
          {t("desk.card_demo_text")}
        </button>
      </div>
      <OnMainDesk>
        <Toolbar>
          <OpenClubFile tone="quiet" label={t("backups.bring_club")} />
          <ImportNightsButton tone="quiet" />
        </Toolbar>
      </OnMainDesk>
    </Empty>
  );
}
