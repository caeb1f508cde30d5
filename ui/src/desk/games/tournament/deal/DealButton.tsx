import { Handshake } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { useTournament } from "../context";
import styles from "./deal.module.css";
import { useOpenDeal } from "./useOpenDeal";

/** Hidden until few enough players are left for a deal to be likely, or one has been made. */
export function DealButton() {
  const { t } = useLocale();
  const { game, room } = useTournament();
  const openDeal = useOpenDeal();
  const made = room.floor.deal;
  const isLate = room.status === "final_table" || room.status === "heads_up";
  if (!made && !(isLate && game.desk.cannot_deal === null)) return null;
  return (
    <Button tone="quiet" size="small" icon={Handshake} className={styles.opener} onClick={openDeal}>
      {made ? t("deal.made_by", { method: t(`deal.${made.method}`) }) : t("deal.title")}
    </Button>
  );
}
