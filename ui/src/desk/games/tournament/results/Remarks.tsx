import type { Account, Entrant } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Badge, Hint, Toolbar } from "../../../widgets/Text";
import { useStandingText } from "../../poker/player/standing";
import styles from "../cash/cash.module.css";
import { useTournament } from "../context";

const isHandedOver = ({ prize, bounties_won, award, due, is_award_due }: Account) =>
  (prize + bounties_won > 0 || award !== null) && due === 0 && !is_award_due;

/** Beside a name in the results: where they sit while they are in, and then what is special about their finish. */
export function Remarks({ entrant: { standing, account } }: { entrant: Entrant }) {
  const { t } = useLocale();
  const { room, money, open } = useTournament();
  const standingText = useStandingText();
  const { finish, seat, floor } = standing;
  const { satellite_seats: seats, deal } = room.floor;
  const share = deal?.shares.find(([{ id }]) => id === standing.player)?.[1];
  // Those who tie for the last seat split its value, and none of them has a seat.
  const hasSeat =
    finish && seats && finish.place <= seats && finish.prize >= (room.payouts.slice(0, seats).at(-1) ?? 0);
  return (
    <Toolbar>
      {!finish && (seat ?? floor.waiting) && <Hint>{standingText(standing)}</Hint>}
      {floor.disqualified && <Badge>{t("cash.disqualified")}</Badge>}
      {hasSeat && <Badge>{t("cash.seat_won")}</Badge>}
      {room.floor.side_prizes.map(
        ({ name, winners }, index) =>
          winners.some(({ id }) => id === standing.player) && (
            <Button
              key={index}
              size="small"
              className={styles.sidePrize}
              title={t("league.who_won", { name })}
              onClick={() => open({ kind: "side_prize", prize: index + 1 })}
            >
              {name}
            </Button>
          ),
      )}
      {share !== undefined && <Badge>{finish ? t("cash.deal") : `${t("cash.deal")} ${money(share)}`}</Badge>}
      {finish && account && isHandedOver(account) && <Badge>{t("cash.handed_over")}</Badge>}
    </Toolbar>
  );
}
