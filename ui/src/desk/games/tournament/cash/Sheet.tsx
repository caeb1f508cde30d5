import { CircleCheck, TriangleAlert } from "lucide-react";
import type { Money, Sale } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";

import { useClubQuery } from "../../../shell/useClubQuery";
import { Empty } from "../../../widgets/Empty";
import { List } from "../../../widgets/List";
import { Figure, Figures, Gold, Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./cash.module.css";

/** A line whose amount is zero is left out, unless every tournament has that line. */
type Line = [label: string, amount: Money, always?: boolean];

/** The cash sheet, which checks that money in + overlay = prizes + bounties + fees + refunds. */
export function Sheet() {
  const { t, number } = useLocale();
  const { game, room, money } = useTournament();
  const sheet = useClubQuery(queries.cashSheet(game.id));
  if (!sheet) return null;
  if (sheet.sales.length === 0 && sheet.total_in === 0 && sheet.total_out === 0)
    return <Empty title={t("cash.nothing_sold")} text={t("cash.nothing_sold_text")} />;

  const gap = Math.abs(sheet.total_in - sheet.total_out);
  const into: Line[] = [
    [t("cash.cash_taken"), sheet.cash_taken, true],
    [t("cash.tickets_taken"), sheet.tickets_taken],
    [t("cash.still_owed"), sheet.still_owed],
    [t("settings.added_money"), sheet.added_money],
    [t("cash.overlay"), Math.max(0, sheet.overlay - sheet.paid_beyond_pool)],
    [t("league.paid_beyond_pool"), Math.min(sheet.overlay, sheet.paid_beyond_pool)],
  ];
  const outOf: Line[] = [
    [
      t(sheet.is_flight ? "festival.to_the_event" : "cash.prizes"),
      sheet.prizes - sheet.smaller_bags,
      !room.floor.awards,
    ],
    [t("festival.smaller_bags"), sheet.smaller_bags],
    [t("cash.bounties"), sheet.bounties],
    ...sheet.deductions.map(({ name, amount }): Line => [name, amount, true]),
    ...sheet.for_staff.map(({ name, amount }): Line => [t("league.for_staff_line", { name }), amount]),
    [t("league.kept_back"), sheet.kept_back],
    [t("cash.fees"), sheet.for_the_house],
    [t("cash.refunds"), sheet.refunds],
  ];
  const sold = ({ item, name, tender }: Sale) =>
    [
      (name === null || item !== "add_on") && t(`cash.item_${item}`),
      name,
      tender !== "cash" && t(`cash.paying_${tender}`),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <>
      <section aria-label={t("desk.sheet_cash")} className={styles.sheet}>
        <Side title={t("cash.side_in")} lines={into} total={[t("cash.total_in"), sheet.total_in]} />
        <Side title={t("cash.side_out")} lines={outOf} total={[t("cash.total_out"), sheet.total_out]} />
        <footer>
          <strong className={gap === 0 ? styles.balances : styles.off}>
            {gap === 0 ? <CircleCheck /> : <TriangleAlert />}
            {gap === 0 ? t("cash.balances") : t("cash.off_by", { amount: money(gap) })}
          </strong>
          <Figures>
            {sheet.handed_over !== 0 && <Figure label={t("cash.handed_over")}>{money(sheet.handed_over)}</Figure>}
            <Figure label={t("cash.in_the_drawer")}>
              <Gold>{money(sheet.in_the_drawer)}</Gold>
            </Figure>
          </Figures>
        </footer>
      </section>
      {sheet.in_the_drawer < 0 && <Hint>{t("cash.drawer_short")}</Hint>}
      {room.floor.is_clock_only && <Hint>{t("cash.heads_paid")}</Hint>}
      {sheet.sales.length > 0 && (
        <List
          label={t("cash.sold")}
          rows={sheet.sales}
          keyOf={(_, index) => index}
          columns={[
            { heading: t("cash.sold"), fit: "main", cell: sold },
            { heading: t("cash.count"), fit: "figure", cell: ({ count }) => number(count) },
            { heading: t("cash.each"), fit: "figure", cell: ({ each }) => money(each) },
            { heading: t("cash.amount"), fit: "figure", cell: ({ amount }) => money(amount) },
          ]}
        />
      )}
    </>
  );
}

function Side({ title, lines, total }: { title: string; lines: Line[]; total: Line }) {
  const { money } = useTournament();
  return (
    <div className={styles.side}>
      <h2>{title}</h2>
      <dl>
        {[...lines.filter(([, amount, always]) => amount !== 0 || always), total].map(([label, amount], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{money(amount)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
