// The fields that say what an entry should have been, for each kind of entry.

import type { Answer, AnswerView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { withMark } from "../../../../kit/quiz/useBoardMarks";
import { Field, Fields, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { ButtonGroup, Switch } from "../../../widgets/Switch";
import { useRound } from "../context";

/** An entry as it would be sent again. */
export function answerOf(view: AnswerView): Answer {
  switch (view.verdict) {
    case "correct":
    case "wrong":
      return { verdict: view.verdict, player: view.player.id };
    case "written":
      return { verdict: "written", buzzer: view.buzzer?.id ?? null, correct: view.correct.map(({ id }) => id) };
    case "adjusted":
      return { verdict: "adjusted", player: view.player.id, points: view.points, crosses: view.crosses };
    case "declared":
      return { verdict: "declared", player: view.player.id, state: view.state };
    default:
      return view;
  }
}

export function AmendFields({ answer, onChange }: { answer: Answer; onChange: (answer: Answer) => void }) {
  const { t } = useLocale();
  const { tiles } = useRound();
  const people = tiles.map(({ person }) => [String(person.id), person.name] as const);

  if (answer.verdict === "panel") {
    return (
      <Field label={t("quiz.panel")}>
        <NumberInput value={answer.panel} onChange={(panel) => onChange({ ...answer, panel })} />
      </Field>
    );
  }
  if (answer.verdict === "written") {
    const { buzzer, correct } = answer;

    return (
      <>
        <Select
          label={t("quiz.buzzer")}
          value={String(buzzer ?? "")}
          options={[["", t("quiz.nobody")], ...people]}
          onChange={(id) => onChange({ ...answer, buzzer: id === "" ? null : Number(id) })}
        />
        <ButtonGroup label={t("quiz.correct")}>
          {tiles.map(({ person: { id, name } }) => (
            <Switch
              key={id}
              on={correct.includes(id)}
              onClick={() => onChange({ ...answer, ...withMark(answer, "correct", id) })}
            >
              {name}
            </Switch>
          ))}
        </ButtonGroup>
      </>
    );
  }
  return (
    "player" in answer && (
      <>
        <Select
          label={t("desk.player")}
          value={String(answer.player)}
          options={people}
          onChange={(id) => onChange({ ...answer, player: Number(id) })}
        />
        {answer.verdict === "adjusted" && (
          <Fields>
            {(["points", "crosses"] as const).map((what) => (
              <Field key={what} label={t(`quiz.add_${what}`)}>
                <NumberInput
                  signed
                  value={answer[what] ?? 0}
                  onChange={(change) => onChange({ ...answer, [what]: change })}
                />
              </Field>
            ))}
          </Fields>
        )}
      </>
    )
  );
}
