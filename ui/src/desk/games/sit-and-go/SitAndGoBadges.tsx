import type { Status } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";
import { StatusBadge } from "../poker/StatusBadge";

/** Its status, in words of its own until play begins, and whether it is rated. */
export function SitAndGoBadges({ status, rated }: { status: Status; rated: boolean }) {
  const { t } = useLocale();
  return (
    <>
      {status === "registering" || status === "starting" ? (
        <Badge>{t(`sng.status_${status}`)}</Badge>
      ) : (
        <StatusBadge status={status} />
      )}
      <Badge>{t(rated ? "sng.rated" : "sng.unrated")}</Badge>
    </>
  );
}
