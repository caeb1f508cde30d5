import { useLocale } from "../../kit/locale";
import { Screen, Sheet } from "../shell/Screen";

export function Branding({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <Screen title={t("branding.title")} onLeave={onLeave}>
      <Sheet>{null}</Sheet>
    </Screen>
  );
}
