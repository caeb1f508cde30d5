import { Plus, X } from "lucide-react";

import type { Rule, RuleSet, Sets } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Button, IconButton } from "../../../../widgets/Button";
import { Choice, Field, Fields } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import { YesNo } from "../QuizFields";
import { AmountField } from "./AmountField";
import styles from "./rule.module.css";

const UNCHANGED: RuleSet = {
  correct: null,
  miss_by: null,
  sits_out: null,
  win_at: null,
  out_at: null,
  minutes: null,
  questions: null,
  qualify: 0,
  leave: 0,
};
const KINDS = {
  none: null,
  listed: { list: [UNCHANGED, UNCHANGED], carry_over: true, hidden: false, to_win: null },
  taken: { list: [UNCHANGED], carry_over: false, hidden: false, to_win: 3 },
} satisfies Record<string, Sets | null>;

export function SetsFields({
  sets,
  rule,
  onChange,
}: {
  sets: Sets | null;
  rule: Rule;
  onChange: (sets: Sets | null) => void;
}) {
  const { t } = useLocale();
  const kind = sets ? (sets.to_win === null ? "listed" : "taken") : "none";
  const choice = (
    <Choice
      label={t("settings.sets")}
      value={kind}
      options={(["none", "listed", "taken"] as const).map((it) => [it, t(`rule_editor.sets_${it}`)])}
      onChange={(chosen) => chosen !== kind && onChange(KINDS[chosen])}
    />
  );
  if (!sets) return choice;
  const { list, to_win } = sets;
  const change = (part: Partial<Sets>) => onChange({ ...sets, ...part });
  return (
    <>
      {choice}
      <Fields>
        {to_win === null ? (
          <YesNo
            label={t("rule_editor.carry_over")}
            value={sets.carry_over}
            onChange={(carry_over) => change({ carry_over })}
          />
        ) : (
          <Field label={t("settings.sets_to_win")}>
            <NumberInput value={to_win} onChange={(to_win) => change({ to_win })} />
          </Field>
        )}
        <YesNo label={t("rule_editor.hidden")} value={sets.hidden} onChange={(hidden) => change({ hidden })} />
      </Fields>
      <div className={styles.list}>
        {list.map((set, index) => (
          <fieldset key={index} className={styles.item}>
            <legend>
              {t(to_win !== null && index === list.length - 1 ? "rule_editor.set_and_later" : "rule_editor.set", {
                number: index + 1,
              })}
            </legend>
            <SetFields
              set={set}
              rule={rule}
              isTaken={to_win !== null}
              onChange={(part) => change({ list: list.map((old, at) => (at === index ? { ...old, ...part } : old)) })}
            />
            <IconButton
              icon={X}
              disabled={list.length === 1}
              label={t("rule_editor.remove_set", { number: index + 1 })}
              onClick={() => change({ list: list.filter((_, at) => at !== index) })}
            />
          </fieldset>
        ))}
        <Button size="small" icon={Plus} onClick={() => change({ list: [...list, list.at(-1) ?? UNCHANGED] })}>
          {t("rule_editor.add_set")}
        </Button>
      </div>
    </>
  );
}

interface SetProps {
  set: RuleSet;
  rule: Rule;
  isTaken: boolean;
  onChange: (part: Partial<RuleSet>) => void;
}

function SetFields({ set, rule, isTaken, onChange }: SetProps) {
  const { t } = useLocale();
  const optional = (part: "win_at" | "out_at" | "minutes" | "questions", label: string) => (
    <Field label={label}>
      <NumberInput
        signed={part === "out_at"}
        value={set[part]}
        placeholder={t("rule_editor.as_rule")}
        onChange={(value) => onChange({ [part]: value })}
        onClear={() => onChange({ [part]: null })}
      />
    </Field>
  );
  const count = (part: "qualify" | "leave") => (
    <Field label={t(`settings.set_${part}`)}>
      <NumberInput value={set[part]} onChange={(value) => onChange({ [part]: value })} />
    </Field>
  );
  return (
    <Fields>
      {(["correct", "miss_by", "sits_out"] as const).map((part) => (
        <AmountField
          key={part}
          label={t(`settings.rule_${part}`)}
          value={set[part]}
          onChange={(value) => onChange({ [part]: value })}
          onClear={() => onChange({ [part]: null })}
        />
      ))}
      {rule.win !== "never" && optional("win_at", t("settings.win_point"))}
      {rule.out !== "never" && optional("out_at", t("settings.lose_point"))}
      {optional("minutes", t("settings.time_limit_minutes"))}
      {optional("questions", t("settings.question_limit"))}
      {!isTaken && count("qualify")}
      {count("leave")}
    </Fields>
  );
}
