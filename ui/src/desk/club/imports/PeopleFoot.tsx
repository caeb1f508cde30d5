import type { ReactNode } from "react";
import type { ImportPlan, ImportPreview } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Switch } from "../../widgets/Switch";
import styles from "./imports.module.css";
import { Submit } from "./Submit";

interface Props {
  preview: Omit<ImportPreview, "page">;
  plan: ImportPlan;
  pager: ReactNode;
  isReady: boolean;
  onChange: (change: Partial<ImportPlan>) => void;
  onImport: () => Promise<void>;
}

/** The import's totals, where the players go, and the button that imports them. */
export function PeopleFoot({ preview, plan, pager, isReady, onChange, onImport }: Props) {
  const { t } = useLocale();
  const { game } = useDesk().frame;
  const { summary, entering, filling, question } = preview;
  const counts = [
    t("imports.count_new", { count: summary.added }),
    t("imports.count_matched", { count: summary.matched }),
    t("imports.count_skipped", { count: summary.skipped }),
    question && t("imports.count_unsure", { count: question.count }),
  ];
  const [verb, count] = plan.game === null ? (["add", summary.added] as const) : (["register", entering] as const);
  const withoutAnyone = filling > 0 ? t("imports.fill", { count: filling }) : t(`imports.nobody_to_${verb}`);
  return (
    <footer className={styles.foot}>
      <p aria-live="polite">{counts.filter(Boolean).join(" · ")}</p>
      {pager}
      {(filling > 0 || plan.keeps_blanks) && (
        <Switch on={!plan.keeps_blanks} onClick={() => onChange({ keeps_blanks: !plan.keeps_blanks })}>
          {t("imports.fills_blanks")}
        </Switch>
      )}
      {game && (
        <select
          aria-label={t("imports.into")}
          value={plan.game === null ? "club" : "game"}
          onChange={(event) => onChange({ game: event.target.value === "game" ? game.id : null })}
        >
          <option value="game">{t("imports.into_game")}</option>
          <option value="club">{t("imports.into_club")}</option>
        </select>
      )}
      <Submit
        label={count > 0 ? t(`imports.${verb}`, { count }) : question ? t("imports.title") : withoutAnyone}
        disabled={!isReady || question !== null || count + filling === 0}
        run={onImport}
      />
    </footer>
  );
}
