import { useLocale } from "../../../../kit/locale";
import { Empty } from "../../../widgets/Empty";
import { List } from "../../../widgets/List";
import { Hint } from "../../../widgets/Text";
import { Winnings } from "../cash/Winnings";
import { useTournament } from "../context";

/** Without names, the results are what each place wins, and which places have been decided. */
export function HeadResults() {
  const { t, ordinal } = useLocale();
  const { room, isOver } = useTournament();
  const prizes =
    room.floor.awards?.map((award) => ({ prize: 0, award })) ?? room.payouts.map((prize) => ({ prize, award: null }));
  const rows = prizes.map((account, index) => ({ place: index + 1, account }));
  if (room.status === "cancelled") return <Empty title={t("desk.status_cancelled")} text={t("desk.cancelled_text")} />;
  if (rows.length === 0) return <Empty title={t("desk.no_results")} text={t("cash.no_heads_text")} />;
  if (!room.floor.awards && room.prize_pool === 0) return null;
  return (
    <>
      <Hint>{t("cash.heads_results")}</Hint>
      <List
        label={t("desk.tab_results")}
        rows={rows}
        keyOf={({ place }) => place}
        columns={[
          { heading: t("desk.place"), fit: "figure", cell: ({ place }) => ordinal(place) },
          {
            heading: "",
            fit: "main",
            cell: ({ place }) => (isOver || place > room.remaining) && <Hint>{t("cash.decided")}</Hint>,
          },
          { heading: t("desk.prize"), fit: "figure", cell: ({ account }) => <Winnings account={account} /> },
        ]}
      />
      {room.paid_places > rows.length && <Hint>{t("desk.and_more", { count: room.paid_places - rows.length })}</Hint>}
    </>
  );
}
