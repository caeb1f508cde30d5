import { Trash2 } from "lucide-react";
import { commands } from "../../../bindings";
import type { PointsRule, Season } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { useLiveEdit } from "../../shell/editing/useLiveEdit";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { useConfirm } from "../../shell/useConfirm";
import { Button } from "../../widgets/Button";
import { Field } from "../../widgets/Field";
import { Toolbar } from "../../widgets/Text";
import { IntakeField } from "./IntakeField";
import { PointsPreview } from "./PointsPreview";
import { NO_GAME } from "./rule";
import { RuleFields } from "./RuleFields";
import styles from "./seasons.module.css";

export function SettingsTab({ season }: { season: Season }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const confirm = useConfirm();
  const { settings, change, form } = useLiveEdit(season.settings, {
    redo: null,
    send: (settings) => attempt(() => commands.editSeason(season.id, settings)),
    check: ({ rule }) => commands.previewPoints(rule, NO_GAME),
  });
  const changeRule = (part: Partial<PointsRule>) => change({ ...settings, rule: { ...settings.rule, ...part } });

  async function remove() {
    const title = t("seasons.delete_title", { name: season.settings.name });
    if (await confirm(title, t("seasons.delete_text"), t("desk.delete")))
      await attempt(() => commands.deleteSeason(season.id));
  }

  return (
    <div className={styles.settings}>
      <div {...form}>
        <div className={styles.pair}>
          <Field label={t("desk.name")}>
            <input value={settings.name} onChange={({ target }) => change({ ...settings, name: target.value })} />
          </Field>
          <IntakeField takes={settings.takes} onChange={(takes) => change({ ...settings, takes })} />
        </div>
        <RuleFields rule={settings.rule} onChange={changeRule} />
        <OnMainDesk>
          <Toolbar>
            <Button icon={Trash2} onClick={() => void remove()}>
              {t("seasons.delete")}
            </Button>
          </Toolbar>
        </OnMainDesk>
      </div>
      <PointsPreview rule={settings.rule} />
    </div>
  );
}
