import type { GameKinds } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { ButtonGroup, Switch } from "../../widgets/Switch";

const KINDS = ["mtt", "sng", "quiz"] as const;

export function IntakeField({ takes, onChange }: { takes: GameKinds; onChange: (takes: GameKinds) => void }) {
  const { t } = useLocale();
  return (
    <ButtonGroup label={t("seasons.takes")}>
      {KINDS.map((kind) => (
        <Switch key={kind} on={takes[kind]} onClick={() => onChange({ ...takes, [kind]: !takes[kind] })}>
          {t(`seasons.takes_${kind}`)}
        </Switch>
      ))}
    </ButtonGroup>
  );
}
