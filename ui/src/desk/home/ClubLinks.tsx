import { ChartLine, DatabaseBackup, Palette, Trophy, Users, Wifi } from "lucide-react";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";
import styles from "./home.module.css";

const LINKS = [
  ["players", Users, "desk.players"],
  ["seasons", Trophy, "seasons.title"],
  ["ratings", ChartLine, "sng.ratings"],
  ["branding", Palette, "branding.title"],
  ["backups", DatabaseBackup, "backups.title"],
  ["sharing", Wifi, "sharing.title"],
] as const;
const ON_THE_MAIN_DESK: string[] = ["backups", "sharing"];

export type ClubScreen = (typeof LINKS)[number][0];

/** Links to the club's own screens, such as its players and backups. */
export function ClubLinks({ focused, onOpen }: { focused: string | null; onOpen: (screen: ClubScreen) => void }) {
  const { t } = useLocale();
  const { device, is_sharing } = useDesk().frame;
  return (
    <nav className={styles.links} aria-label={t("desk.club")}>
      {LINKS.filter(([screen]) => device === null || !ON_THE_MAIN_DESK.includes(screen)).map(
        ([screen, icon, label]) => (
          <Button key={screen} tone="quiet" icon={icon} autoFocus={screen === focused} onClick={() => onOpen(screen)}>
            {t(screen === "sharing" && is_sharing ? "sharing.title_on" : label)}
          </Button>
        ),
      )}
    </nav>
  );
}
