import { Fragment } from "react";
import type { FormulaPreset, PointsRule } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Refused } from "../../widgets/Dialog";
import { Field, Select } from "../../widgets/Field";
import { Hint } from "../../widgets/Text";
import { isInFormula, NO_GAME } from "./rule";
import styles from "./seasons.module.css";

const NAMES = [
  ["night", "players entries buy_in pool takings"],
  ["player", "place spent rebuys add_ons knockouts winnings"],
  ["functions", "if sqrt ln log10 round floor ceil abs min max"],
] as const;

interface Props {
  rule: PointsRule;
  presets: [FormulaPreset, string][];
  onChange: (expression: string) => void;
}

export function FormulaField({ rule, presets, onChange }: Props) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { expression = "" } = rule;
  const refusal = useClubQuery(queries.previewPoints(rule, NO_GAME))?.refusal;
  const mistake = refusal && isInFormula(refusal) ? refusal : null;
  return (
    <>
      <Select
        label={t("league.start_from")}
        value={presets.some(([, text]) => text === expression) ? expression : ""}
        options={[
          ["", t("league.choose_preset")],
          ...presets.map(([name, text]) => [text, t(`league.preset_${name}`)] as const),
        ]}
        onChange={(text) => text && onChange(text)}
      />
      <Field label={t("league.expression")}>
        <textarea
          translate="no"
          aria-label={t("league.expression")}
          className={styles.code}
          rows={3}
          spellCheck={false}
          autoCapitalize="off"
          aria-invalid={mistake !== null}
          value={expression}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      {mistake && <Refused text={describe({ failure: mistake, player_name: null })} />}
      {mistake && "position" in mistake && (
        <Pointer text={expression} position={mistake.position} word={"text" in mistake ? mistake.text : undefined} />
      )}
      <dl className={styles.names}>
        {NAMES.map(([group, names]) => (
          <Fragment key={group}>
            <dt>{t(`league.names_of_${group}`)}</dt>
            <dd>
              <code translate="no">{names}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
      <Hint>{t("league.formula_help")}</Hint>
    </>
  );
}

/** The formula again, with the mistake marked. `position` counts characters from 1. */
function Pointer({ text, position, word = " " }: { text: string; position: number; word?: string }) {
  const characters = Array.from(text);
  const [start, end] = [position - 1, position - 1 + Array.from(word).length];
  return (
    <code translate="no" className={styles.pointer}>
      {characters.slice(0, start).join("")}
      <mark>{characters.slice(start, end).join("")}</mark>
      {characters.slice(end).join("")}
    </code>
  );
}
