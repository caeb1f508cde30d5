import { Download, Trash2 } from "lucide-react";
import { useState } from "react";

import { commands } from "../../../../bindings";
import type { GameKind } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { useConfirm } from "../../../shell/useConfirm";
import { IconButton } from "../../../widgets/Button";
import styles from "./TemplateCards.module.css";
import { idOf, nameOf } from "./templates";
import type { AnyTemplate } from "./templates";

export interface CardsProps<Kind> {
  game: GameKind;
  /** Where there are many: the ids of the built-in templates that are shown before the rest are asked for. */
  usual?: string[];
  templates: Kind[];
  chosen: Kind;
  summary: (template: Kind) => string;
  onChoose: (template: Kind) => void;
  /** Present while the director has changed the chosen template's settings. */
  onDropEdits: (() => void) | undefined;
}

export function TemplateCards<Kind extends AnyTemplate>({
  game,
  usual,
  templates,
  chosen,
  summary,
  onChoose,
}: CardsProps<Kind>) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, attempt, notify } = useDesk();
  const confirm = useConfirm();
  const [showsAll, setShowsAll] = useState(false);
  const shown = templates.filter(
    (template) => !usual || showsAll || template.kind === "saved" || [...usual, idOf(chosen)].includes(idOf(template)),
  );

  async function remove(name: string) {
    if (await confirm(t("settings.delete_template", { name }), t("settings.delete_template_text"), t("desk.delete"))) {
      await attempt(() => commands.deleteTemplate(game, name));
    }
  }

  async function saveToFile(name: string) {
    const path = await commands.saveTemplateFile(game, name);
    if (path !== null) notify({ tone: "done", text: t("backups.template_saved", { name }), detail: path });
  }

  return (
    <div role="group" aria-label={t("settings.template")} className={classes(styles.templates, usual && styles.many)}>
      {shown.map((template) => {
        const name = nameOf(template, locale);
        return (
          <div key={idOf(template)} className={styles.template}>
            <button type="button" aria-pressed={idOf(template) === idOf(chosen)} onClick={() => onChoose(template)}>
              <strong>{name}</strong>
              {summary(template)}
            </button>
            {template.kind === "saved" && frame.device === null && (
              <div>
                <IconButton
                  size="small"
                  icon={Download}
                  label={t("backups.save_template", { name })}
                  onClick={() => void attempt(() => saveToFile(name))}
                />
                <IconButton
                  size="small"
                  icon={Trash2}
                  label={t("settings.delete_template", { name })}
                  onClick={() => void remove(name)}
                />
              </div>
            )}
          </div>
        );
      })}
      {usual && (
        <button type="button" className={styles.more} aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("settings.fewer_templates") : t("settings.more_templates")}
        </button>
      )}
    </div>
  );
}
