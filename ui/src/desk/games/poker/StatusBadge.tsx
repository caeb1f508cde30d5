import type { Status } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";

const IN_PLAY: Status[] = ["running", "final_table", "heads_up"];

export function StatusBadge({ status }: { status: Status }) {
  const { t } = useLocale();
  return <Badge live={IN_PLAY.includes(status)}>{t(`desk.status_${status}`)}</Badge>;
}
