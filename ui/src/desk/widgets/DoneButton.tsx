import { useLocale } from "../../kit/locale";
import { Button } from "./Button";

/** Submits the dialog that it stands in. */
export function DoneButton() {
  const { t } = useLocale();
  return (
    <Button type="submit" tone="primary">
      {t("desk.done")}
    </Button>
  );
}
