import type { Person } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { Screen, Sheet } from "../../shell/Screen";
import { useClubQuery } from "../../shell/useClubQuery";
import { Badge } from "../../widgets/Text";
import { CareerTabs } from "./CareerTabs";
import styles from "./players.module.css";
import { PlayerTools } from "./PlayerTools";
import { DetailsSidebar } from "./DetailsSidebar";

/** One player, and all that they have played. After a merge it shows the record that was kept. */
export function PlayerPage({ person, onLeave }: { person: Person; onLeave: () => void }) {
  const { t } = useLocale();
  const career = useClubQuery(queries.career(person.id));
  const member = career?.member;
  return (
    <Screen
      title={(member?.person ?? person).name}
      badge={member && member.presence !== "active" && <Badge>{t(`players.${member.presence}`)}</Badge>}
      tools={member && member.presence !== "erased" && <PlayerTools member={member} />}
      leaveLabel={t("players.back")}
      onLeave={onLeave}
    >
      <Sheet>
        {career && (
          <div className={styles.page}>
            <DetailsSidebar career={career} />
            <CareerTabs career={career} />
          </div>
        )}
      </Sheet>
    </Screen>
  );
}
