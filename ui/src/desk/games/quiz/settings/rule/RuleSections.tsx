import { RotateCcw } from "lucide-react";

import type { QuizPreview, RankBy, Rule } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Button } from "../../../../widgets/Button";
import { Fields, Select } from "../../../../widgets/Field";
import { Hint, Toolbar } from "../../../../widgets/Text";
import { Section } from "../../../common/settings/Section";
import { OptionalNumber } from "../QuizFields";
import type { QuizFieldsProps } from "../QuizFields";
import { RuleFields } from "./RuleFields";
import { SetsFields } from "./SetsFields";

const RANKS_BY: RankBy[] = [
  "points",
  "correct",
  "fewer_crosses",
  "earlier_correct",
  "lasted_longer",
  "paper_rank",
  "earlier_rank",
  "play_off",
];

/** All that an organiser can change of a format. It is folded away, since most rounds need none of it. */
export function RuleSections({ preview, ...props }: QuizFieldsProps & { preview: QuizPreview }) {
  const { t, number } = useLocale();
  const { settings, onChange } = props;
  const rule = settings.rule ?? preview.rule;
  if (!rule) return null;
  const change = (part: Partial<Rule>) => onChange({ ...settings, rule: { ...rule, ...part } });
  const { sets } = settings;
  const team = preview.players_a_team;
  const shape = [
    sets &&
      (sets.to_win
        ? t("projector_quiz.first_to", { count: sets.to_win })
        : t("formats.summary_sets", { count: sets.list.length })),
    team && t("rule_editor.teams_summary", { count: team }),
  ];
  const reset = settings.rule && (
    <Button size="small" icon={RotateCcw} onClick={() => onChange({ ...settings, rule: null })}>
      {t("rule_editor.reset")}
    </Button>
  );

  return (
    <>
      <Section
        title={t("rule_editor.section")}
        summary={t(settings.rule ? "rule_editor.changed" : "rule_editor.as_format")}
      >
        <RuleFields rule={rule} onChange={change} />
        <Toolbar end={reset}>
          <Hint>{t("rule_editor.lists_hint")}</Hint>
        </Toolbar>
      </Section>
      <Section
        title={t("rule_editor.section_ties")}
        summary={rule.ties.map((key) => t(`rule_editor.rank_by_${key}`)).join(" → ")}
      >
        <TieOrder order={rule.ties} onChange={(ties) => change({ ties })} />
      </Section>
      <Section
        title={t("rule_editor.section_sets")}
        summary={shape.filter(Boolean).join(" · ") || t("rule_editor.no_sets")}
      >
        <Fields>
          <OptionalNumber {...props} setting="team_size" placeholder={team ? number(team) : undefined} />
        </Fields>
        <SetsFields sets={sets} rule={rule} onChange={(sets) => onChange({ ...settings, sets })} />
      </Section>
    </>
  );
}

/** One list for each step, and an empty one to add the next. Choosing a later step's key moves it up. */
function TieOrder({ order, onChange }: { order: RankBy[]; onChange: (order: RankBy[]) => void }) {
  const { t } = useLocale();
  const steps = [...order, "none" as const].slice(0, RANKS_BY.length);
  const choose = (index: number, key: RankBy | "none") =>
    onChange(
      [...order.slice(0, index), key, ...order.slice(index + 1).filter((it) => it !== key)].filter(
        (it) => it !== "none",
      ),
    );
  return (
    <Fields>
      {steps.map((step, index) => (
        <Select<RankBy | "none">
          key={index}
          label={t("rule_editor.rank_by", { number: index + 1 })}
          value={step}
          options={[
            ["none", t("settings.none")],
            ...RANKS_BY.filter((key) => !order.slice(0, index).includes(key)).map(
              (key) => [key, t(`rule_editor.rank_by_${key}`)] as const,
            ),
          ]}
          onChange={(key) => choose(index, key)}
        />
      ))}
    </Fields>
  );
}
