import { Plus } from "lucide-react";
import type { Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Choice, Fields } from "../../../widgets/Field";
import { NumberField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import { RowCards } from "./RowCards";
import { useSuggestion } from "./useSuggestion";

export const tablesOf = ({ shootout, balancing = true }: Settings) =>
  shootout ? "shootout" : balancing ? "balanced" : "unbalanced";

/** How players get from one table to another: by balancing, by redraws, or round by round. */
export function TableFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, isFlight, onChange } = editor;
  const suggest = useSuggestion(editor);
  const set = (change: Partial<Settings>) => onChange({ ...settings, ...change });
  const { shootout, seeded_bracket, table_size, redraw_at_tables: redraws = [] } = settings;
  const modes = isFlight ? (["balanced", "unbalanced"] as const) : (["balanced", "unbalanced", "shootout"] as const);

  return (
    <>
      <Choice
        label={t("festival.tables_are")}
        value={tablesOf(settings)}
        options={modes.map((mode) => [mode, t(`festival.tables_${mode}`)])}
        onChange={(mode) =>
          mode === "shootout" ? suggest({ kind: "shootout" }) : set({ shootout: false, balancing: mode === "balanced" })
        }
      />
      {tablesOf(settings) !== "balanced" && (
        <Hint>{t(shootout ? "festival.shootout_hint" : "festival.unbalanced_hint")}</Hint>
      )}
      {shootout && (
        <Fields>
          {table_size === 2 ? (
            <Choice
              label={t("festival.byes")}
              value={seeded_bracket ? "seeding" : "lot"}
              options={(["lot", "seeding"] as const).map((by) => [by, t(`festival.by_${by}`)])}
              onChange={(by) => set({ seeded_bracket: by === "seeding" })}
            />
          ) : (
            <NumberField
              label={t("settings.through_each_table")}
              value={settings.through_each_table ?? 1}
              onChange={(through_each_table) => set({ through_each_table })}
            />
          )}
        </Fields>
      )}
      {!shootout && !isFlight && (
        <>
          <RowCards
            rows={redraws.map((tables) => ({ tables }))}
            nameOf={() => t("settings.redraw_at_tables")}
            onChange={(rows) => set({ redraw_at_tables: rows.map(({ tables }) => tables) })}
            fieldsOf={({ tables }, setRow) => (
              <NumberField label={t("festival.redraw_at")} value={tables} onChange={(tables) => setRow({ tables })} />
            )}
          />
          <Toolbar>
            <Button icon={Plus} onClick={() => set({ redraw_at_tables: [...redraws, Math.max(1, ...redraws) + 1] })}>
              {t("festival.add_redraw")}
            </Button>
          </Toolbar>
        </>
      )}
    </>
  );
}
