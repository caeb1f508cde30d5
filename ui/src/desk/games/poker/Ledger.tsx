import { commands } from "../../../bindings";
import type { GameId, Slice } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { defineQuery } from "../../../kit/queries";
import { ExportButton } from "../../output/exports/ExportButton";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Empty } from "../../widgets/Empty";
import { List } from "../../widgets/List";
import { Figure, Figures, Gold, Toolbar } from "../../widgets/Text";
import { Time } from "../../widgets/Time";
import { usePoker } from "./context";

const ledgerPage = defineQuery("ledgerPage", async (game: GameId, slice: Slice) => {
  const { lines, ...totals } = await commands.ledger(game, slice);
  return { ...lines, ...totals };
});

/** Every payment in and out, latest first. */
export function Ledger() {
  const { t } = useLocale();
  const { game, money } = usePoker();
  const { page, pager } = usePagedQuery((slice) => ledgerPage(game.id, slice), 100);
  if (!page) return null;
  if (page.total === 0) return <Empty title={t("record.ledger_empty")} text={t("record.ledger_empty_text")} />;
  return (
    <>
      <Toolbar end={<ExportButton subject={{ kind: "ledger", game: game.id }} />}>
        <Figures>
          <Figure label={t("record.money_in")}>{money(page.money_in)}</Figure>
          <Figure label={t("record.money_out")}>{money(page.money_out)}</Figure>
          <Figure label={t("record.balance")}>
            <Gold>{money(page.money_in - page.money_out)}</Gold>
          </Figure>
        </Figures>
      </Toolbar>
      <List
        label={t("desk.tab_ledger")}
        rows={page.rows}
        keyOf={(_, index) => index}
        columns={[
          { heading: t("record.time"), cell: ({ line }) => <Time at={line.at} /> },
          { heading: t("desk.player"), fit: "main", cell: ({ person }) => person?.name ?? t("sng.house") },
          { heading: t("record.for"), cell: ({ line }) => t(`record.ledger_${line.kind}`) },
          { heading: t("record.money_in"), fit: "figure", cell: ({ line }) => line.amount > 0 && money(line.amount) },
          { heading: t("record.money_out"), fit: "figure", cell: ({ line }) => line.amount < 0 && money(-line.amount) },
        ]}
      />
      {pager}
    </>
  );
}
