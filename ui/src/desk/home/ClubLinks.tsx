import { ChartLine, DatabaseBackup, Palette, Trophy, Users } from "lucide-react";
import { useLocale } from "../../kit/locale";
import { Button } from "../widgets/Button";
import styles from "./home.module.css";

const LINKS = [
  ["players", Users, "desk.players"],
  ["seasons", Trophy, "seasons.title"],
  ["ratings", ChartLine, "sng.ratings"],
  ["branding", Palette, "branding.title"],
  ["backups", DatabaseBackup, "backups.title"],
] as const;

export type ClubScreen = (typeof LINKS)[number][0];

/** Links to the club's own screens, such as its players and backups. */
export function ClubLinks({ focused, onOpen }: { focused: string | null; onOpen: (screen: ClubScreen) => void }) {
  const { t } = useLocale();
  return (
    <nav className={styles.links} aria-label={t("desk.club")}>
      {LINKS.map(([screen, icon, label]) => (
        <Button key={screen} tone="quiet" icon={icon} autoFocus={screen === focused} onClick={() => onOpen(screen)}>
          {t(label)}
        </Button>
      ))}
    </nav>
  );
}
