import type { Status } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";

const IN_PLAY: Status[] = ["running", "final_table", "heads_up"];

export function StatusBadge({ status, isOvernight }: { status: Status; isOvernight?: boolean }) {
  const { t } = useLocale();
  if (isOvernight && status !== "cancelled") {
    return <Badge>{t(status === "registering" ? "festival.awaits_flights" : "desk.status_bagged")}</Badge>;
  }
  return <Badge live={IN_PLAY.includes(status)}>{t(`desk.status_${status}`)}</Badge>;
}
