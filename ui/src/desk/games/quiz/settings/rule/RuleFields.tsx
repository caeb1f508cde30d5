import { Plus, X } from "lucide-react";

import type { Leg, Rule, Scoring } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Button, IconButton } from "../../../../widgets/Button";
import { Field, Fields, Select } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import { YesNo } from "../QuizFields";
import { AmountField } from "./AmountField";
import styles from "./rule.module.css";

const SCORINGS: Scoring[] = ["sum", "chosen", "n_by_n", "odd_by_even", "stages", "panels", "board", "aql", "relay"];
/** Those in which a player's own answer adds or takes a number of points. */
const ADDING: Scoring[] = ["sum", "chosen", "board", "aql", "relay"];
const MISSES = ["subtract", "reset", "divide"] as const;
const WINS = ["points", "correct", "last_standing"] as const;
const OUTS = ["crosses", "points"] as const;
const NEW_LEG: Leg = { quota: 3, drops: 0 };

type Figure =
  | "start"
  | "correct_rivals"
  | "streak_bonus"
  | "miss_rivals"
  | "through"
  | "others_correct"
  | "others_wrong"
  | "sole_bonus";

export function RuleFields({ rule, onChange }: { rule: Rule; onChange: (part: Partial<Rule>) => void }) {
  const { t } = useLocale();
  const adds = ADDING.includes(rule.scoring);
  const figure = (part: Figure | "win_at" | "out_at", label: string) => (
    <Field label={label}>
      <NumberInput signed value={rule[part]} onChange={(value) => onChange({ [part]: value })} />
    </Field>
  );
  const named = (part: Figure) => figure(part, t(`settings.rule_${part}`));
  const amount = (part: "correct" | "miss_by" | "crosses" | "sits_out") => (
    <AmountField
      label={t(`settings.rule_${part}`)}
      value={rule[part]}
      onChange={(value) => onChange({ [part]: value })}
    />
  );
  const never = ["never", t("rule_editor.never")] as const;

  return (
    <div className={styles.rows}>
      <Fields>
        <Select
          label={t("settings.rule_scoring")}
          value={rule.scoring}
          options={SCORINGS.map((it) => [it, t(`rule_editor.scoring_${it}`)])}
          onChange={(scoring) => onChange({ scoring, legs: scoring === "relay" ? [NEW_LEG] : [] })}
        />
        {named("start")}
        <Field label={t("settings.rule_floor")}>
          <NumberInput
            signed
            value={rule.floor}
            placeholder={t("settings.none")}
            onChange={(floor) => onChange({ floor })}
            onClear={() => onChange({ floor: null })}
          />
        </Field>
        {named("through")}
      </Fields>
      <Fields>
        {adds && amount("correct")}
        {named("correct_rivals")}
        {adds && named("streak_bonus")}
        {adds && rule.streak_bonus !== 0 && (
          <YesNo
            label={t("rule_editor.bonus_ends_streak")}
            value={rule.bonus_ends_streak}
            onChange={(bonus_ends_streak) => onChange({ bonus_ends_streak })}
          />
        )}
      </Fields>
      <Fields>
        {adds && (
          <Select
            label={t("settings.rule_miss")}
            value={rule.miss}
            options={MISSES.map((it) => [it, t(`rule_editor.miss_${it}`)])}
            onChange={(miss) => onChange(miss === "divide" && rule.miss_by === 0 ? { miss, miss_by: 2 } : { miss })}
          />
        )}
        {adds && rule.miss !== "reset" && amount("miss_by")}
        {named("miss_rivals")}
        {amount("crosses")}
        {amount("sits_out")}
      </Fields>
      {rule.scoring === "board" && (
        <Fields>
          {named("others_correct")}
          {named("others_wrong")}
          {named("sole_bonus")}
        </Fields>
      )}
      {rule.scoring === "relay" && <Legs legs={rule.legs} onChange={(legs) => onChange({ legs })} />}
      <Fields>
        <Select
          label={t("settings.rule_win")}
          value={rule.win}
          options={[...WINS.map((it) => [it, t(`rule_editor.win_${it}`)] as const), never]}
          onChange={(win) => onChange({ win })}
        />
        {rule.win !== "never" && rule.scoring !== "relay" && figure("win_at", t("settings.win_point"))}
        <Select
          label={t("settings.rule_out")}
          value={rule.out}
          options={[...OUTS.map((it) => [it, t(`rule_editor.out_${it}`)] as const), never]}
          onChange={(out) => onChange({ out })}
        />
        {rule.out !== "never" && figure("out_at", t("settings.lose_point"))}
      </Fields>
    </div>
  );
}

function Legs({ legs, onChange }: { legs: Leg[]; onChange: (legs: Leg[]) => void }) {
  const { t } = useLocale();
  return (
    <div className={styles.list}>
      {legs.map((leg, index) => (
        <fieldset key={index} className={styles.item}>
          <legend>{t("rule_editor.leg", { number: index + 1 })}</legend>
          <Fields>
            {(["quota", "drops"] as const).map((part) => (
              <Field key={part} label={t(`settings.leg_${part}`)}>
                <NumberInput
                  value={leg[part]}
                  onChange={(value) =>
                    onChange(legs.map((old, at) => (at === index ? { ...old, [part]: value } : old)))
                  }
                />
              </Field>
            ))}
          </Fields>
          <IconButton
            icon={X}
            disabled={legs.length === 1}
            label={t("rule_editor.remove_leg", { number: index + 1 })}
            onClick={() => onChange(legs.filter((_, at) => at !== index))}
          />
        </fieldset>
      ))}
      <Button size="small" icon={Plus} onClick={() => onChange([...legs, NEW_LEG])}>
        {t("rule_editor.add_leg")}
      </Button>
    </div>
  );
}
