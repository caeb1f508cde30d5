import type { QuizPreview } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Fields } from "../../../widgets/Field";
import { Section } from "../../common/settings/Section";
import styles from "./quiz.module.css";
import { LimitFields, OptionalNumber, PointFields, YesNoField } from "./QuizFields";
import type { QuizFieldsProps, YesNoSetting } from "./QuizFields";
import { limitsSummary, ruleSummary } from "./summaries";

interface Props extends QuizFieldsProps {
  preview: QuizPreview | null;
  /** Unfolds those that a director changes during play. */
  open?: boolean;
}

export function QuizSections({ preview, open, ...props }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { settings } = props;
  const switches: (YesNoSetting | false)[] = [
    settings.format === "streak" && "double_ends_streak",
    "miss_leaves_open",
    preview?.has_limit === true && "out_ranks_last",
    "show_questions",
    "share_questions",
  ];
  const shown = switches.filter((setting) => setting !== false);
  const switchedOn = shown.filter((setting) => settings[setting]).map((setting) => t(`settings.${setting}`));
  return (
    <div>
      <Section open={open} title={t("settings.section_rule")} summary={ruleSummary(settings, locale)}>
        <Fields>
          <PointFields {...props} preview={preview} />
        </Fields>
      </Section>
      <Section
        open={open}
        title={t("settings.section_ending")}
        summary={limitsSummary(settings, locale) || t("settings.no_limits")}
      >
        <Fields>
          <LimitFields {...props} />
        </Fields>
      </Section>
      {settings.format !== "paper" && (
        <Section title={t("settings.section_options")} summary={switchedOn.join(" · ")}>
          <div className={styles.options}>
            {shown.map((setting) => (
              <YesNoField key={setting} {...props} setting={setting} />
            ))}
            {settings.format === "swedish10" && (
              <OptionalNumber {...props} setting="advice_accuracy" hint={t("settings.advice_hint")} />
            )}
          </div>
        </Section>
      )}
    </div>
  );
}
