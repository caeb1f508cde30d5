import type { Listing, RoomView, Status } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";
import { RatedBadge } from "../sit-and-go/RatedBadge";

const IN_PLAY: Status[] = ["running", "final_table", "heads_up"];

export function StatusBadge({ of: { status, sit_and_go } }: { of: Listing | RoomView }) {
  const { t } = useLocale();
  const hasOwnWord = sit_and_go && (status === "registering" || status === "starting");
  return (
    <>
      <Badge live={IN_PLAY.includes(status)}>{t(hasOwnWord ? `sng.status_${status}` : `desk.status_${status}`)}</Badge>
      {sit_and_go && <RatedBadge rated={sit_and_go.rated} />}
    </>
  );
}
