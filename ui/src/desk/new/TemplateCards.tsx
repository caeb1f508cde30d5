import { Trash2 } from "lucide-react";
import type { SitAndGoTemplate, Template } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { IconButton } from "../widgets/Button";
import styles from "./TemplateCards.module.css";

type AnyTemplate = Template | SitAndGoTemplate;

interface Props<Kind> {
  templates: Kind[];
  chosen: Kind;
  summary: (template: Kind) => string;
  onChoose: (template: Kind) => void;
  onDelete: (name: string) => Promise<unknown>;
}

const idOf = (template: AnyTemplate) => (template.kind === "saved" ? `saved:${template.name}` : template.template);

export function TemplateCards<Kind extends AnyTemplate>({
  templates,
  chosen,
  summary,
  onChoose,
  onDelete,
}: Props<Kind>) {
  const { t } = useLocale();
  const { ask, attempt } = useDesk();
  const nameOf = (template: AnyTemplate) =>
    template.kind === "saved" ? template.name : t(`settings.template_${template.template}`);

  async function remove(name: string) {
    const answers = [{ label: t("desk.delete"), value: true, primary: true }];
    const question = {
      title: t("settings.delete_template", { name }),
      text: t("settings.delete_template_text"),
      answers,
    };
    if (await ask(question)) await attempt(() => onDelete(name));
  }

  return (
    <div role="group" aria-label={t("settings.template")} className={styles.templates}>
      {templates.map((template) => {
        const name = nameOf(template);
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
