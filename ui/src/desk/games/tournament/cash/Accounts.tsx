import { useState } from "react";
import type { Account, AccountFilter } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { Choice } from "../../../widgets/Field";
import { List, RowButton } from "../../../widgets/List";
import type { Column } from "../../../widgets/List";
import { Badge } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./cash.module.css";
import { useAccountColumns } from "./useAccountColumns";
import { useDues } from "./useDues";
import { Winnings } from "./Winnings";

const FILTERS: AccountFilter[] = ["everyone", "open"];

/** What each player has bought, paid and won, with one click for whatever is still to change hands. */
export function Accounts() {
  const { t } = useLocale();
  const { game, money, play, openPlayer } = useTournament();
  const [filter, setFilter] = useState<AccountFilter>("everyone");
  const { page, pager } = usePagedQuery((slice) => queries.accounts(game.id, filter, slice), 100);
  const [duesOf, accountColumns] = [useDues(), useAccountColumns()];
  if (!page) return null;

  const name = ({ person, paying }: Account) => (
    <>
      <RowButton onClick={() => openPlayer(person.id)}>{person.name}</RowButton>{" "}
      {paying !== "paid" && <Badge>{t(`cash.paying_${paying}`)}</Badge>}
    </>
  );
  const dues = (account: Account) => (
    <div className={styles.dues}>
      {duesOf(account).map(({ label, command }) => (
        <Button
          key={command.op}
          size="small"
          aria-label={`${account.person.name}: ${label}`}
          onClick={() => void play(command)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
  const columns: Column<Account>[] = [
    { heading: t("desk.player"), fit: "main", cell: name },
    ...accountColumns((account: Account) => account),
    { heading: t("cash.paid_in"), fit: "figure", cell: ({ paid }) => money(paid) },
    { heading: t("desk.prize"), fit: "figure", cell: (account) => <Winnings account={account} /> },
    { heading: t("cash.to_settle"), fit: "figure", cell: dues },
  ];
  const empty = filter === "open" ? "all_settled" : "nothing_sold";
  return (
    <>
      <div className={styles.filter}>
        <Choice
          label={t("cash.show")}
          value={filter}
          options={FILTERS.map((it) => [it, t(`cash.filter_${it}`)])}
          onChange={setFilter}
        />
      </div>
      {page.total === 0 ? (
        <Empty title={t(`cash.${empty}`)} text={t(`cash.${empty}_text`)} />
      ) : (
        <List label={t("cash.part_accounts")} rows={page.rows} keyOf={({ person }) => person.id} columns={columns} />
      )}
      {pager}
    </>
  );
}
