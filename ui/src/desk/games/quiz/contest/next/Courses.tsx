import { Plus, X } from "lucide-react";

import type { Course, DealtGroup } from "../../../../../bindings";
import type { RoundTemplate } from "../../../../../kit/gameTypes";
import { useLocale } from "../../../../../kit/locale";
import type { Locale } from "../../../../../kit/locale";
import { Button, IconButton } from "../../../../widgets/Button";
import { Field, Select } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import { Hint } from "../../../../widgets/Text";
import { idOf, nameOf } from "../../../common/new/templates";
import type { Choices, CourseChoice } from "./choices";
import styles from "./next.module.css";

/** Those of abc's third round, which a new course takes in turn. */
const USUAL = ["n_by_n", "up_down", "standard", "freeze"];

function courseOf(template: RoundTemplate, locale: Locale): CourseChoice {
  const { format, win_point: win, lose_point: lose } = template.settings;
  const isFormat =
    template.kind === "built_in" &&
    format !== null &&
    (template.template === format || template.template === "standard");
  return {
    template: idOf(template),
    settings: template.settings,
    name: isFormat ? locale.t(`formats.title_${format}`, { win, lose }) : nameOf(template, locale),
  };
}

/** `courses` with more added, until there are `count`. */
export function filledTo(
  count: number,
  courses: CourseChoice[],
  templates: RoundTemplate[],
  locale: Locale,
): CourseChoice[] {
  const usual = Array.from({ length: count }, (_, index) =>
    templates.filter((it) => idOf(it) === USUAL[index % USUAL.length]),
  ).flat();
  return [...courses, ...usual.slice(courses.length).map((template) => courseOf(template, locale))];
}

interface Props {
  chosen: CourseChoice[];
  /** The same, with the places that are suggested. */
  courses: Course[];
  templates: RoundTemplate[];
  onChange: (courses: CourseChoice[]) => void;
}

export function Courses({ chosen, courses, templates, onChange }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const change = (index: number, part: Partial<CourseChoice>) =>
    onChange(chosen.map((old, at) => (at === index ? { ...old, ...part } : old)));
  return (
    <>
      {chosen.map(({ template, name }, index) => {
        const facts = { number: index + 1 };
        return (
          <div key={index} className={styles.course}>
            <Select
              label={t("contest.course_rules", facts)}
              value={template}
              options={templates.map((it) => [idOf(it), nameOf(it, locale)])}
              onChange={(id) =>
                templates.filter((it) => idOf(it) === id).forEach((it) => change(index, courseOf(it, locale)))
              }
            />
            <Field label={t("contest.course_name", facts)}>
              <input required value={name} onChange={(event) => change(index, { name: event.target.value })} />
            </Field>
            <Field label={t("contest.course_places")}>
              <NumberInput value={courses[index]?.places ?? null} onChange={(places) => change(index, { places })} />
            </Field>
            <IconButton
              icon={X}
              disabled={chosen.length === 1}
              label={t("contest.remove_course", facts)}
              onClick={() => onChange(chosen.filter((_, at) => at !== index))}
            />
          </div>
        );
      })}
      <div>
        <Button
          size="small"
          icon={Plus}
          onClick={() => onChange(filledTo(chosen.length + 1, chosen, templates, locale))}
        >
          {t("contest.add_course")}
        </Button>
      </div>
    </>
  );
}

interface PreferencesProps {
  /** Everyone, as one group. */
  field: DealtGroup;
  typed: Choices["preferences"];
  onChange: (typed: Choices["preferences"]) => void;
}

export function Preferences({ field, typed, onChange }: PreferencesProps) {
  const { t, ordinal } = useLocale();
  return (
    <section aria-label={t("contest.preferences")} className={styles.preferences}>
      <Hint>{t("contest.preferences_hint")}</Hint>
      {field.players.map(({ person: { id, name }, earlier_rank }) => (
        <label key={id}>
          <small>{ordinal(earlier_rank)}</small>
          <span>{name}</span>
          <input
            aria-label={t("contest.preference_of", { player: name })}
            autoComplete="off"
            value={typed[id] ?? ""}
            onChange={(event) => onChange({ ...typed, [id]: event.target.value })}
          />
        </label>
      ))}
    </section>
  );
}
