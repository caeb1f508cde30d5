import { commands } from "../../../bindings";
import type { ContestChoice } from "../../../bindings";
import type { RoundTemplate } from "../../../kit/gameTypes";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { Field } from "../../widgets/Field";
import { NewGameForm, NewScreen } from "../common/new/NewGame";
import type { FormProps } from "../common/new/NewGame";
import { useNewSettings } from "../common/new/useNewSettings";
import { useKept } from "../common/new/useKept";
import { ContestFields } from "./contest/ContestFields";
import { QuizSections } from "./settings/QuizSections";
import { RulePreview, useRulePreview } from "./settings/RulePreview";
import { ruleSummary } from "./settings/summaries";

const SWEDISH = ["standard", "short", "hard", "lenient"];
const USUAL = [...SWEDISH, "right_wrong", "streak", "up_down", "n_by_n", "freeze", "divide", "paper"];

export function NewQuiz({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <NewScreen title={t("desk.new_quiz")} templatesQuery={queries.quizTemplates()} form={Form} onLeave={onLeave} />
  );
}

function Form({ templates, first, onCreated }: FormProps<RoundTemplate>) {
  const locale = useLocale();
  const { t } = locale;
  const { cards, settings, change, remember } = useNewSettings({ game: "quiz", templates, first });
  const [name, setName] = useKept("quiz", "name", "");
  const [contest, setContest] = useKept<ContestChoice | null>("quiz", "contest", null);
  const preview = useRulePreview(settings);

  // The round is opened first, so that a refused contest does not lead to a second round.
  async function create() {
    const game = await commands.createQuiz(name, settings);
    await commands.showGame(game);
    remember();
    onCreated();
    if (contest) await commands.joinContest(game, contest);
  }

  const summary = ({ settings }: RoundTemplate) => ruleSummary(settings, locale);
  return (
    <NewGameForm
      cards={{ ...cards, usual: USUAL, summary }}
      createLabel={t("desk.create")}
      onCreate={create}
      sections={<QuizSections settings={settings} preview={preview} onChange={change} />}
      templateName={name}
      onKeepTemplate={(name) => commands.saveQuizTemplate(name, settings)}
      preview={<RulePreview settings={settings} preview={preview} />}
    >
      <Field wide label={t("settings.name")}>
        <input
          autoFocus
          required
          value={name}
          placeholder={t("settings.round_name_example")}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <ContestFields optional value={contest} onChange={setContest} />
    </NewGameForm>
  );
}
