import { Printer } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { Currency, GameSummary, Listing, Money, Slice } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { defineQuery } from "../../../kit/queries";
import { usePrinting } from "../../output/printing/usePrinting";
import { useDesk } from "../../shell/context";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { Choice } from "../../widgets/Field";
import { List, RowButton } from "../../widgets/List";
import type { Column } from "../../widgets/List";
import { Multiplier } from "../../widgets/Multiplier";
import { Figure, Figures, Gold } from "../../widgets/Text";
import styles from "./ratings.module.css";

const FILTERS = ["all", "big"] as const;

type Listed = GameSummary & { listing: Listing };

const historyPage = defineQuery("historyPage", async (bigOnly: boolean, slice: Slice) => {
  const { games, house } = await commands.history(bigOnly, slice);
  return { ...games, house };
});

/** Finished Sit & Gos, with what each gave or cost the house. */
export function SitAndGoHistory() {
  const { t, number, money, dateAndTime } = useLocale();
  const { attempt } = useDesk();
  const { print } = usePrinting();
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const { page, pager } = usePagedQuery((slice) => historyPage(filter === "big", slice), 50);
  if (!page) return null;

  const gain = (amount: Money, currency: Currency) =>
    `${amount === 0 ? "±" : amount > 0 ? "+" : "−"}${money(Math.abs(amount), currency)}`;
  const columns: Column<Listed>[] = [
    { heading: t("record.time"), cell: ({ listing, created_at }) => dateAndTime(listing.starts_at ?? created_at) },
    {
      heading: t("sng.game"),
      fit: "main",
      cell: ({ id, name, winners: [winner] }) => (
        <>
          <RowButton onClick={() => void attempt(() => commands.showGame(id))}>{name}</RowButton>
          {winner && ` · ${t("sng.won_by", { player: winner.name })}`}
        </>
      ),
    },
    { heading: t("settings.buy_in"), fit: "figure", cell: ({ listing }) => money(listing.buy_in, listing.currency) },
    {
      heading: t("sng.multiplier"),
      cell: ({ listing: { sit_and_go } }) => sit_and_go?.drawn && <Multiplier face={sit_and_go.drawn} />,
    },
    {
      heading: t("desk.prize_pool"),
      fit: "figure",
      cell: ({ listing }) => <Gold>{money(listing.prize_pool, listing.currency)}</Gold>,
    },
    {
      heading: t("sng.house"),
      fit: "figure",
      cell: ({ listing }) => gain(listing.sit_and_go?.house_gain ?? 0, listing.currency),
    },
    {
      heading: "",
      cell: ({ id }) => (
        <Button
          size="small"
          tone="quiet"
          icon={Printer}
          onClick={() => print({ kind: "game", game: id, sheet: "evening" }, "viewer")}
        >
          {t("sng.sheet_evening")}
        </Button>
      ),
    },
  ];
  const totals = page.total > 0 && (
    <Figures>
      <Figure label={t("sng.games")}>{number(page.total)}</Figure>
      <Figure label={t("sng.house_total")}>
        <Gold>{page.house.map((total) => gain(total.gain, total.currency)).join(" · ")}</Gold>
      </Figure>
    </Figures>
  );
  return (
    <>
      <div className={styles.summary}>
        <Choice
          label={t("sng.multiplier")}
          value={filter}
          options={FILTERS.map((it) => [it, t(`sng.filter_${it}`)])}
          onChange={setFilter}
        />
        {totals}
      </div>
      {page.total === 0 ? (
        <Empty title={t(`sng.no_history_${filter}`)} text={t("sng.no_history_text")} />
      ) : (
        <List
          label={t("sng.history")}
          rows={page.rows.filter((game): game is Listed => game.listing !== null)}
          keyOf={({ id }) => id}
          columns={columns}
        />
      )}
      {pager}
    </>
  );
}
