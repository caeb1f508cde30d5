import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";

export function RatedBadge({ rated }: { rated: boolean }) {
  const { t } = useLocale();
  return <Badge>{t(rated ? "sng.rated" : "sng.unrated")}</Badge>;
}
