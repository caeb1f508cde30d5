import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { QuizPreview, QuizSettings, TierRule } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Refused } from "../../../widgets/Dialog";
import { TierMark } from "../../../widgets/TierMark";
import layout from "../../common/settings/settings.module.css";
import { tieBreakRule } from "../paper/tieBreakRule";
import styles from "./quiz.module.css";
import { Trial } from "./rule/Trial";
import { limitsSummary } from "./summaries";

export function useRulePreview(settings: QuizSettings): QuizPreview | null {
  return useClubQuery(queries.previewQuizSettings(settings));
}

interface Props {
  settings: QuizSettings;
  preview: QuizPreview | null;
  children?: ReactNode;
}

/** The rule in plain words, or why the settings cannot be used. */
export function RulePreview({ settings, preview, children }: Props) {
  const { t } = useLocale();
  const { describe } = useDesk();
  if (!preview) return null;
  return (
    <aside className={layout.preview} aria-label={t("settings.preview")}>
      <h2 className={styles.format}>
        {t(preview.is_house_rule ? "formats.house_rule" : `formats.${settings.format ?? "paper"}`)}
      </h2>
      {preview.refusal ? (
        <Refused text={describe({ failure: preview.refusal, player_name: null })} />
      ) : (
        <Rule settings={settings} preview={preview} />
      )}
      {children}
      {settings.format && <Trial settings={settings} />}
    </aside>
  );
}

function Rule({ settings, preview }: { settings: QuizSettings; preview: QuizPreview }) {
  const locale = useLocale();
  const { t } = locale;
  const tieBreaks = settings.format ? [] : [settings.paper_tie_break, ...(settings.more_tie_breaks ?? [])];
  const notes = [...tieBreaks.map((rule) => tieBreakRule(rule, locale)), limitsSummary(settings, locale)];
  return (
    <>
      <p className={styles.clauses}>
        {!settings.format && t("formats.rule_paper")}
        {preview.clauses.map((clause, index) => (
          <span key={index} data-kind={clause.kind}>
            {t(`rule.${clause.kind}`, clause)}
            {t("common.between_sentences")}
          </span>
        ))}
      </p>
      {preview.tiers.length > 0 && <TierRules tiers={preview.tiers} />}
      {notes.filter(Boolean).map((note, index) => (
        <p key={index} className={styles.note}>
          {note}
        </p>
      ))}
      {preview.flaws.map((flaw) => (
        <p key={flaw} className={styles.flaw}>
          <TriangleAlert /> {t(`rule.flaw_${flaw}`)}
        </p>
      ))}
    </>
  );
}

function TierRules({ tiers }: { tiers: TierRule[] }) {
  const { t, number } = useLocale();
  const range = ({ from, to }: TierRule) => {
    if (to === null) return t("formats.or_more", { from });
    return from === to ? number(from) : t("formats.range", { from, to });
  };
  return (
    <table className={styles.tiers}>
      <thead>
        <tr>
          <th>{t("formats.correct_so_far")}</th>
          <th>{t("formats.miss_costs")}</th>
          <th>{t("formats.misses_survivable")}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map((tier) => (
          <tr key={tier.from}>
            <td>
              <TierMark tier={tier.penalty}>{range(tier)}</TierMark>
            </td>
            <td>{number(tier.penalty)}</td>
            <td>{number(tier.misses_survivable)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
