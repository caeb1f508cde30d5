import type { QuizStatus } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";

const IN_PLAY: QuizStatus[] = ["running", "tied", "sudden_death"];

export function RoundStatus({ status }: { status: QuizStatus }) {
  const { t } = useLocale();
  return <Badge live={IN_PLAY.includes(status)}>{t(`formats.status_${status}`)}</Badge>;
}
