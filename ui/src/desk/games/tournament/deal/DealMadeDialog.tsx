import { useEffect } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { List } from "../../../widgets/List";
import { Gold, Hint } from "../../../widgets/Text";
import { useTournament } from "../context";

export function DealMadeDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { room, money, playAndClose } = useTournament();
  const deal = room.floor.deal;
  useEffect(() => {
    if (!deal) onClose();
  }, [deal, onClose]);
  if (!deal) return null;

  const { method, left_to_play, players, shares } = deal;
  return (
    <Dialog
      title={t("deal.made_by", { method: t(`deal.${method}`) })}
      subtitle={left_to_play > 0 ? t("deal.left_for_winner", { amount: money(left_to_play) }) : undefined}
      onClose={onClose}
    >
      {players > shares.length && <Hint>{t("deal.largest", { shown: shares.length, players })}</Hint>}
      <List
        label={t("deal.made")}
        rows={shares}
        keyOf={([person]) => person.id}
        columns={[
          { heading: t("deal.player"), fit: "main", cell: ([person]) => person.name },
          { heading: t("deal.amount"), fit: "figure", cell: ([, amount]) => <Gold>{money(amount)}</Gold> },
        ]}
      />
      <DialogActions>
        <Button onClick={() => playAndClose({ op: "withdraw_deal" })}>{t("deal.withdraw")}</Button>
      </DialogActions>
    </Dialog>
  );
}
