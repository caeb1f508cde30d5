import { useState } from "react";
import { commands } from "../../../../../bindings";
import type { Contest, QuizSettings } from "../../../../../bindings";
import type { RoundTemplate } from "../../../../../kit/gameTypes";
import { useLocale } from "../../../../../kit/locale";
import { queries } from "../../../../../kit/queries";
import { useDesk } from "../../../../shell/context";
import { useClubQuery } from "../../../../shell/useClubQuery";
import { usePreview } from "../../../../shell/usePreview";
import { Button } from "../../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../../widgets/Dialog";
import { Choice, Field, Select } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import { idOf, nameOf } from "../../../common/new/templates";
import { useRound } from "../../context";
import { LimitFields, PointFields, YesNoField } from "../../settings/QuizFields";
import { useRulePreview } from "../../settings/RulePreview";
import { withSuggestion } from "./choices";
import type { Choices } from "./choices";
import { Courses, filledTo, Preferences } from "./Courses";
import { SeedingPreview } from "./SeedingPreview";
import { HeadStarts } from "./HeadStarts";
import styles from "./next.module.css";
import { OtherRounds, Sources } from "./Sources";

const SAME_RULES = "same";
const TAKES = ["qualifiers", "others", "everyone"] as const;

const DEALINGS = ["snake", "in_turn", "courses"] as const;
const FEWEST_COURSES = 2;

interface Props {
  contest: Contest;
  templates: RoundTemplate[];
  onClose: () => void;
}

export function NextRoundDialog({ contest: { rounds, next_sources }, templates, onClose }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt, describe } = useDesk();
  const { round } = useRound();
  const own = round.desk.settings;
  const offered = own.format ? undefined : templates[0];
  const [rules, setRules] = useState(offered ? idOf(offered) : SAME_RULES);
  const [choices, setChoices] = useState<Choices>({
    sources: next_sources,
    take: null,
    groups: null,
    settings: offered?.settings ?? own,
    bands: [],
    dealing: "snake",
    courses: [],
    preferences: {},
  });
  const hasCourses = choices.dealing === "courses";
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });

  const preview = useRulePreview(choices.settings);
  const hasHeadStarts = preview !== null && preview.max_head_start > 0;
  const asked = {
    sources: choices.sources,
    take: choices.take,
    groups: hasCourses ? choices.courses.length : choices.groups,
    bands: hasHeadStarts ? choices.bands : [],
    players_a_team: preview?.players_a_team ?? null,
  };
  const suggestion = queries.suggestNextRound(round.id, asked);
  const suggested = useClubQuery(suggestion);
  const next = suggested && withSuggestion(choices, suggested, locale);
  const { value: groups, refusal } = usePreview(next && queries.previewNextRound(next));
  const [field] =
    usePreview(next && hasCourses ? queries.previewNextRound({ ...next, courses: [], groups: 1 }) : null).value ?? [];
  if (!next) return null;
  const hasSeveral = hasCourses || next.groups > 1;
  const unfinished = rounds.find(({ id, listing }) => next.sources.includes(id) && listing.status !== "completed");

  // The suggestion on the screen may be a keystroke behind.
  const create = async () => commands.createNextRound(withSuggestion(choices, await suggestion.queryFn(), locale));

  function chooseRules(id: string) {
    const template = templates.find((template) => idOf(template) === id);
    setRules(id);
    choose({ settings: template?.settings ?? own, qualifiers: template?.settings.qualifiers ?? choices.qualifiers });
  }

  // The qualifiers follow the size of the groups until they are typed.
  function changeSettings(settings: QuizSettings) {
    choose(
      settings.qualifiers === next?.settings.qualifiers ? { settings } : { settings, qualifiers: settings.qualifiers },
    );
  }

  return (
    <Dialog wide title={t("contest.next_round")} onClose={onClose} onSubmit={() => void attempt(create)}>
      <div className={styles.columns}>
        <div className={styles.choices}>
          {rounds.length > 1 && (
            <Sources rounds={rounds} chosen={next.sources} onChange={(sources) => choose({ sources })} />
          )}
          <Choice
            label={t("contest.take")}
            value={next.take}
            options={TAKES.map((take) => [take, t(`contest.take_${take}`)] as const)}
            onChange={(take) => choose({ take })}
          />
          <div className={styles.fields}>
            <Field label={t("settings.name")}>
              <input required value={next.name} onChange={(event) => choose({ name: event.target.value })} />
            </Field>
            <Select
              label={t("contest.dealing")}
              value={choices.dealing}
              options={DEALINGS.map((it) => [it, t(`contest.dealing_${it}`)])}
              onChange={(dealing) =>
                choose({ dealing, courses: filledTo(FEWEST_COURSES, choices.courses, templates, locale) })
              }
            />
            {!hasCourses && (
              <Field label={t("settings.groups")}>
                <NumberInput value={next.groups} onChange={(groups) => choose({ groups })} />
              </Field>
            )}
          </div>
          {hasCourses ? (
            <Courses
              chosen={choices.courses}
              courses={next.courses}
              templates={templates}
              onChange={(courses) => choose({ courses })}
            />
          ) : (
            <div className={styles.rules}>
              <Select
                label={t("contest.rules")}
                value={rules}
                options={[
                  [SAME_RULES, t("contest.same_rules")],
                  ...templates.map((it) => [idOf(it), nameOf(it, locale)] as const),
                ]}
                onChange={chooseRules}
              />
              <PointFields settings={next.settings} preview={preview} onChange={changeSettings} />
            </div>
          )}
          <div className={styles.fields}>
            <LimitFields
              settings={next.settings}
              qualifiersHint={hasSeveral ? t("contest.in_each_group") : undefined}
              onChange={changeSettings}
            />
          </div>
          {hasCourses && field && (
            <Preferences
              field={field}
              typed={choices.preferences}
              onChange={(preferences) => choose({ preferences })}
            />
          )}
          {hasSeveral && next.settings.format && (
            <YesNoField setting="share_questions" settings={next.settings} onChange={changeSettings} />
          )}
          {hasHeadStarts && <HeadStarts bands={choices.bands} onChange={(bands) => choose({ bands })} />}
        </div>
        <div className={styles.outcome}>
          <OtherRounds rounds={rounds} next={next} unfinished={unfinished} />
          {refusal && !unfinished && <Refused text={describe(refusal)} />}
          {groups && <SeedingPreview groups={groups} />}
        </div>
      </div>
      <DialogActions>
        <Button data-autofocus type="submit" tone="primary" disabled={refusal !== null}>
          {t("contest.create_round")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
