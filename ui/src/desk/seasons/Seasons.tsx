import { useLocale } from "../../kit/locale";
import { Screen, Sheet } from "../shell/Screen";

export function Seasons({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <Screen title={t("seasons.title")} onLeave={onLeave}>
      <Sheet>{null}</Sheet>
    </Screen>
  );
}
