import { commands } from "../../../bindings";
import type { Currency, Money, CareerGame, CareerFilter, PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { List, RowButton } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { Gold } from "../../widgets/Text";

/** A player's poker games, latest first. Those of one currency are their ledger.  */
export function PokerGameList({ player, filter }: { player: PlayerId; filter: CareerFilter }) {
  const { t, number, money, ordinal, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  const { page, pager } = usePagedQuery((slice) => queries.careerGames(player, filter, slice), 20);
  const place: Column<CareerGame> = {
    heading: t("desk.place"),
    fit: "figure",
    cell: ({ place, players }) => place !== null && t("contest.rank_of", { rank: ordinal(place), players }),
  };
  const balance: Column<CareerGame> = {
    heading: t("players.balance"),
    fit: "figure",
    cell: ({ balance }) => <Net amount={balance.net} currency={balance.currency} />,
  };
  const knockouts: Column<CareerGame> = {
    heading: t("league.knockouts_short"),
    fit: "figure",
    cell: ({ knockouts }) => knockouts > 0 && number(knockouts),
  };
  const hasKnockouts = page?.rows.some((game) => game.knockouts > 0);
  const isLedger = filter.kind === "currency";
  return (
    <>
      <List
        label={t("sng.games")}
        rows={page?.rows ?? []}
        keyOf={({ game }) => game}
        columns={[
          {
            heading: t("sng.game"),
            fit: "main",
            cell: ({ game, name }) => (
              <RowButton onClick={() => void attempt(() => commands.showGame(game))}>{name}</RowButton>
            ),
          },
          { heading: t("contest.date"), cell: ({ started_at }) => dateAndTime(started_at) },
          ...(isLedger ? [] : hasKnockouts ? [place, knockouts] : [place]),
          { heading: t("players.paid"), fit: "figure", cell: ({ paid, balance }) => money(paid, balance.currency) },
          {
            heading: t("players.won"),
            fit: "figure",
            cell: ({ won, balance }) => won !== 0 && <Gold>{money(won, balance.currency)}</Gold>,
          },
          ...(isLedger ? [balance] : []),
        ]}
      />
      {pager}
    </>
  );
}

/** With its sign, and a gain in gold. */
export function Net({ amount, currency }: { amount: Money; currency: Currency }) {
  const { money } = useLocale();
  if (amount > 0) return <Gold>+{money(amount, currency)}</Gold>;
  return `${amount < 0 ? "−" : ""}${money(Math.abs(amount), currency)}`;
}
