import { useState } from "react";
import type { Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { List } from "../../../widgets/List";
import { Gold, Hint } from "../../../widgets/Text";
import { PlayerPicker } from "../../poker/player/PlayerPicker";
import { useTournament } from "../context";
import { isAmong, BountySharers } from "./BountySharers";

export function SidePrizesDialog({ onClose }: { onClose: () => void }) {
  const { t, list } = useLocale();
  const { room, money, open } = useTournament();
  return (
    <Dialog title={t("floor.side_prizes")} onClose={onClose}>
      <List
        label={t("floor.side_prizes")}
        rows={room.floor.side_prizes.map((it, index) => ({ ...it, prize: index + 1 }))}
        keyOf={({ prize }) => prize}
        columns={[
          {
            heading: t("settings.name"),
            fit: "main",
            cell: ({ name, winners }) => (
              <>
                <b>{name}</b>
                <Hint>{winners.length > 0 ? list(winners.map((it) => it.name)) : t("league.not_given")}</Hint>
              </>
            ),
          },
          { heading: t("cash.amount"), fit: "figure", cell: ({ amount }) => <Gold>{money(amount)}</Gold> },
          {
            heading: "",
            cell: ({ name, prize, winners }) => (
              <Button
                size="small"
                title={t("league.who_won", { name })}
                onClick={() => open({ kind: "side_prize", prize })}
              >
                {t(winners.length > 0 ? "league.change_side_prize" : "league.give_side_prize")}
              </Button>
            ),
          },
        ]}
      />
    </Dialog>
  );
}

/** `prize` counts from 1. */
export function SidePrizeDialog({ prize, onClose }: { prize: number; onClose: () => void }) {
  const { t } = useLocale();
  const { room, money, playAndClose } = useTournament();
  const { name = "", amount = 0, winners = [] } = room.floor.side_prizes[prize - 1] ?? {};
  const [chosen, setChosen] = useState(winners);
  const give = (people: Person[]) =>
    playAndClose({ op: "give_side_prize", prize, players: people.map(({ id }) => id) });
  return (
    <Dialog
      title={t("league.who_won", { name })}
      subtitle={t("league.side_prize_text", { amount: money(amount) })}
      onClose={onClose}
      onSubmit={() => give(chosen)}
    >
      <PlayerPicker
        label={t("league.find_player")}
        offered={(it) => it.standing !== null && !isAmong(chosen, it.person)}
        onPick={(it) => setChosen([...chosen, it.person])}
      />
      {chosen.length > 0 && (
        <BountySharers label={t("league.won_by")} offered={chosen} chosen={chosen} onChange={setChosen} />
      )}
      <DialogActions>
        {winners.length > 0 && (
          <Button tone="quiet" onClick={() => give([])}>
            {t("league.nobody")}
          </Button>
        )}
        <Button type="submit" tone="primary" disabled={chosen.length === 0}>
          {t("league.bonus_give")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
