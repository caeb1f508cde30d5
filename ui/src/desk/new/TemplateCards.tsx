import { Trash2 } from "lucide-react";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { useConfirm } from "../shell/useConfirm";
import { IconButton } from "../widgets/Button";
import styles from "./TemplateCards.module.css";
import { idOf, nameOf } from "./templates";
import type { AnyTemplate } from "./templates";

export interface CardsProps<Kind> {
  /** For many templates with short summaries. */
  narrow?: boolean;
  templates: Kind[];
  chosen: Kind;
  summary: (template: Kind) => string;
  onChoose: (template: Kind) => void;
  onDelete: (name: string) => Promise<unknown>;
}

export function TemplateCards<Kind extends AnyTemplate>({
  narrow,
  templates,
  chosen,
  summary,
  onChoose,
  onDelete,
}: CardsProps<Kind>) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt } = useDesk();
  const confirm = useConfirm();

  async function remove(name: string) {
    if (await confirm(t("settings.delete_template", { name }), t("settings.delete_template_text"), t("desk.delete"))) {
      await attempt(() => onDelete(name));
    }
  }

  return (
    <div
      role="group"
      aria-label={t("settings.template")}
      className={classes(styles.templates, narrow && styles.narrow)}
    >
      {templates.map((template) => {
        const name = nameOf(template, locale);
        return (
          <div key={idOf(template)} className={styles.template}>
            <button type="button" aria-pressed={idOf(template) === idOf(chosen)} onClick={() => onChoose(template)}>
              <strong>{name}</strong>
              {summary(template)}
            </button>
            {template.kind === "saved" && (
              <IconButton
                size="small"
                icon={Trash2}
                label={t("settings.delete_template", { name })}
                onClick={() => void remove(name)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
