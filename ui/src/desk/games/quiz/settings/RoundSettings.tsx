import { commands } from "../../../../bindings";
import type { QuizCommand, QuizSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { RenameField } from "../../../shell/editing/RenameField";
import { useLiveEdit } from "../../../shell/editing/useLiveEdit";
import { useClubQuery } from "../../../shell/useClubQuery";
import { useConfirm } from "../../../shell/useConfirm";
import { Fields, Select } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { SaveTemplate } from "../../common/settings/SaveTemplate";
import layout from "../../common/settings/settings.module.css";
import { useRound } from "../context";
import { EndRound } from "./EndRound";
import type { QuizFieldsProps } from "./QuizFields";
import { QuizSections } from "./QuizSections";
import { RulePreview, useRulePreview } from "./RulePreview";
import { describeUpset } from "./effectOnPlay";

/** A completed round's settings can still change, since a raised limit opens it again. */
export function RoundSettings() {
  const locale = useLocale();
  const { t } = locale;
  const { round, board, record } = useRound();
  const confirm = useConfirm();
  const isCancelled = board.status === "cancelled";

  const send = (settings: QuizSettings) =>
    record(async () => {
      const command: QuizCommand = { op: "change_settings", settings };
      const upset = describeUpset(await commands.previewScore(round.id, command), locale).join("\n");
      const isWanted = !upset || (await confirm(t("settings.upset_question"), upset, t("settings.change_anyway")));
      return isWanted ? commands.play(round.id, command, null, null, round.moment) : null;
    });
  const { settings, isHeldBack, change, form } = useLiveEdit(round.desk.settings, {
    redo: round.redo,
    send,
    check: commands.previewQuizSettings,
  });
  const preview = useRulePreview(settings);

  return (
    <div className={layout.withPreview}>
      <div>
        <div className={layout.form} {...form}>
          <Fields>
            <RenameField
              wide
              label={t("settings.name")}
              name={round.name}
              onRename={(name) => commands.renameGame(round.id, name)}
            />
            {!isCancelled && <FormatField settings={settings} onChange={change} />}
          </Fields>
          <Hint>{t(isCancelled ? "settings.round_cancelled_hint" : "settings.live_hint")}</Hint>
          {!isCancelled && <QuizSections open settings={settings} preview={preview} onChange={change} />}
        </div>
        <div className={layout.buttons}>
          <SaveTemplate name={round.name} onKeep={(name) => commands.saveQuizTemplate(name, settings)} />
          <EndRound />
        </div>
      </div>
      <RulePreview settings={settings} preview={preview}>
        {isHeldBack && <strong>{t("settings.held_back")}</strong>}
      </RulePreview>
    </div>
  );
}

/** A change of format resets the points to win and lose, since they mean something else in each format. */
function FormatField({ settings, onChange }: QuizFieldsProps) {
  const { t } = useLocale();
  const shipped = useClubQuery(queries.quizTemplates())?.filter(({ kind }) => kind !== "saved") ?? [];
  const { attempt } = useDesk();
  const formats = new Set([...shipped, { settings }].map((it) => it.settings.format ?? "paper"));
  const options = [...formats].map((format) => [format, t(`formats.${format}`)] as const);
  return (
    <Select
      label={t("settings.format")}
      value={settings.format ?? "paper"}
      options={options}
      onChange={(format) =>
        void attempt(async () => onChange(await commands.withFormat(settings, format === "paper" ? null : format)))
      }
    />
  );
}
