import { useLocale } from "../../../kit/locale";
import { Choice } from "../../widgets/Field";

export function RatedChoice({ rated, onChange }: { rated: boolean; onChange: (rated: boolean) => void }) {
  const { t } = useLocale();
  return (
    <Choice
      label={t("sng.rating")}
      value={rated ? "rated" : "unrated"}
      options={(["rated", "unrated"] as const).map((it) => [it, t(`sng.${it}`)])}
      onChange={(chosen) => onChange(chosen === "rated")}
    />
  );
}
