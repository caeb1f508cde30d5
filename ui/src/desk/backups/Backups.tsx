import { useLocale } from "../../kit/locale";
import { Screen, Sheet } from "../shell/Screen";

export function Backups({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <Screen title={t("backups.title")} onLeave={onLeave}>
      <Sheet>{null}</Sheet>
    </Screen>
  );
}
