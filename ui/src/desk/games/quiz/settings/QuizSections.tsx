import { Minus, Plus } from "lucide-react";

import type { PaperTieBreak, QuizPreview } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Fields } from "../../../widgets/Field";
import { Toolbar } from "../../../widgets/Text";
import { Section } from "../../common/settings/Section";
import { TIE_BREAK_CELLS } from "../paper/marks";
import { TieBreakFields } from "../paper/TieBreakFields";
import styles from "./quiz.module.css";
import { LimitFields, OptionalNumber, PointFields, YesNoField } from "./QuizFields";
import type { QuizFieldsProps, YesNoSetting } from "./QuizFields";
import { RuleSections } from "./rule/RuleSections";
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
  const hasNumbers = !settings.format || Boolean(preview?.win_means);
  return (
    <div>
      {hasNumbers && (
        <Section open={open} title={t("settings.section_rule")} summary={ruleSummary(settings, locale)}>
          <Fields>
            <PointFields {...props} preview={preview} />
          </Fields>
          {!settings.format && <MoreTieBreaks {...props} />}
        </Section>
      )}
      <Section
        open={open}
        title={t("settings.section_ending")}
        summary={limitsSummary(settings, locale) || t("settings.no_limits")}
      >
        <Fields>
          <LimitFields {...props} />
        </Fields>
      </Section>
      {settings.format && preview && (
        <>
          <Options {...props} preview={preview} />
          <RuleSections {...props} preview={preview} />
        </>
      )}
    </div>
  );
}

function Options({ preview, ...props }: QuizFieldsProps & { preview: QuizPreview }) {
  const { t } = useLocale();
  const { settings } = props;
  const switches: (YesNoSetting | false)[] = [
    settings.format === "streak" && !settings.rule && "double_ends_streak",
    "miss_leaves_open",
    preview.has_limit && "out_ranks_last",
    "pause_on_win",
    "show_questions",
    "share_questions",
  ];
  const shown = switches.filter((setting) => setting !== false);
  const switchedOn = shown.filter((setting) => settings[setting]).map((setting) => t(`settings.${setting}`));
  return (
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
  );
}

function MoreTieBreaks({ settings, onChange }: QuizFieldsProps) {
  const { t } = useLocale();
  const { more_tie_breaks: more = [] } = settings;
  const change = (more_tie_breaks: PaperTieBreak[]) => onChange({ ...settings, more_tie_breaks });
  return (
    <>
      {more.map((value, index) => (
        <Fields key={index}>
          <TieBreakFields
            label={t(`quiz.${TIE_BREAK_CELLS[index + 1] ?? "tie_break"}`)}
            value={value}
            onChange={(changed) => change(more.map((old, at) => (at === index ? changed : old)))}
          />
        </Fields>
      ))}
      <Toolbar>
        {more.length + 1 < TIE_BREAK_CELLS.length && (
          <Button size="small" icon={Plus} onClick={() => change([...more, { kind: "higher" }])}>
            {t("rule_editor.add_tie_break")}
          </Button>
        )}
        {more.length > 0 && (
          <Button size="small" icon={Minus} onClick={() => change(more.slice(0, -1))}>
            {t("rule_editor.remove_tie_break")}
          </Button>
        )}
      </Toolbar>
    </>
  );
}
