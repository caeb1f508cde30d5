import type { KnockoutLine } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { List } from "../../../widgets/List";
import { Gold, Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./cash.module.css";

/** Who knocked out whom, latest first. */
export function Knockouts() {
  const { t } = useLocale();
  const { game, room, money, open } = useTournament();
  const { page, pager } = usePagedQuery((slice) => queries.knockouts(game.id, slice), 100);
  if (!page) return null;
  const hasBounty = room.floor.bounty !== null;
  if (page.total === 0)
    return (
      <Empty
        title={t("cash.no_knockouts")}
        text={t(hasBounty ? "cash.no_knockouts_text" : "league.count_knockouts_hint")}
      />
    );

  const winners = ({ by }: KnockoutLine) =>
    by.length > 0 ? (
      by.map(({ name }) => name).join(t("record.comma"))
    ) : (
      <Hint>{t(hasBounty ? "cash.unclaimed" : "league.nobody")}</Hint>
    );
  const change = ({ player, entry }: KnockoutLine) => (
    <Button
      size="small"
      aria-label={t("cash.change_knockout", { player: player.name })}
      onClick={() => open({ kind: "knockout_of", player, entry })}
    >
      {t("cash.change")}
    </Button>
  );
  return (
    <div className={styles.knockouts}>
      <List
        label={t("cash.part_knockouts")}
        rows={page.rows}
        keyOf={(_, index) => index}
        columns={[
          { heading: t("desk.player"), fit: "main", cell: ({ player }) => <strong>{player.name}</strong> },
          { heading: t("cash.knocked_out_by"), fit: "main", cell: winners },
          {
            heading: hasBounty ? t("settings.bounty") : "",
            fit: "figure",
            cell: ({ bounty }) => hasBounty && <Gold>{money(bounty)}</Gold>,
          },
          { heading: "", cell: change },
        ]}
      />
      {pager}
    </div>
  );
}
