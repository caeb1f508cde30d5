import { useState } from "react";
import type { Balance, Currency, PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { Empty } from "../../widgets/Empty";
import { Choice } from "../../widgets/Field";
import { CHARTED, LineChart, WIDE_CHART } from "../../widgets/LineChart";
import { Figure, Figures } from "../../widgets/Text";
import { Net, PokerGameList } from "./PokerGameList";

/** What a player has paid and won, one currency at a time: currencies are never added together. */
export function LedgerTab({ player, balances }: { player: PlayerId; balances: Balance[] }) {
  const { t } = useLocale();
  const [chosen, choose] = useState<Currency | null>(null);
  const balance = balances.find(({ currency }) => currency === chosen) ?? balances[0];
  if (!balance) return <Empty title={t("players.no_ledger")} text={t("players.no_games_text")} />;
  return (
    <>
      {balances.length > 1 && (
        <Choice
          label={t("players.currency")}
          value={balance.currency}
          options={balances.map(({ currency }) => [currency, currency === "POINTS" ? t("players.points") : currency])}
          onChange={choose}
        />
      )}
      <InCurrency key={balance.currency} player={player} balance={balance} />
    </>
  );
}

function InCurrency({ player, balance: { currency, games, paid, won, net } }: { player: PlayerId; balance: Balance }) {
  const { t, number, money } = useLocale();
  const filter = { kind: "currency", currency } as const;
  const charted = useClubQuery(queries.careerGames(player, filter, CHARTED));
  const oldest = charted?.rows.at(-1);
  const start = oldest ? oldest.balance.net - oldest.net : 0;
  const format = (amount: number) => money(amount, currency);
  return (
    <>
      <Figures>
        <Figure label={t("players.played")}>{number(games)}</Figure>
        <Figure label={t("players.paid")}>{format(paid)}</Figure>
        <Figure label={t("players.won")}>{format(won)}</Figure>
        <Figure label={t("players.net")}>
          <Net amount={net} currency={currency} />
        </Figure>
      </Figures>
      <LineChart
        summary={t("players.balance_chart", { from: format(start), to: format(net) })}
        start={start}
        steps={charted?.rows.map(({ started_at, balance }) => ({ at: started_at, value: balance.net })).reverse() ?? []}
        format={format}
        size={WIDE_CHART}
      />
      <PokerGameList player={player} filter={filter} />
    </>
  );
}
