import { useState } from "react";
import type { BagRow, PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import { ChipCounts } from "../tables/ChipCounts";
import { reconciliation } from "./Bags";

/** A count for everyone who is left. Closing it early keeps what was typed, as ordinary chip counts. */
export function BagDialog({ onClose }: { onClose: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room, playAndClose } = useTournament();
  const rows = useClubQuery(queries.bags(game.id));
  const [typed, setTyped] = useState<ReadonlyMap<PlayerId, number | null>>(new Map());
  if (!rows) return null;

  const isCorrection = Boolean(room.floor.day?.bagged);
  const stackOf = ({ person, stack }: BagRow) => (typed.has(person.id) ? (typed.get(person.id) ?? null) : stack);
  const bags = rows.flatMap((row) =>
    stackOf(row) === null ? [] : { player: row.person.id, stack: stackOf(row) ?? 0 },
  );
  const counted = bags.reduce((sum, { stack }) => sum + stack, 0);
  const total = game.desk.floor.chips_by_the_books;
  const tables = new Map<number | null, BagRow[]>(rows.map(({ seat }) => [seat?.table ?? null, []]));
  rows.forEach((row) => tables.get(row.seat?.table ?? null)?.push(row));
  const bag = () => playAndClose({ op: "bag", players: bags });

  function keep() {
    if (typed.size === 0) onClose();
    else if (isCorrection) bag();
    else playAndClose({ op: "count_chips", players: [...typed].map(([player, stack]) => ({ player, stack })) });
  }

  return (
    <Dialog
      wide
      title={t(isCorrection ? "festival.correct_counts" : "floor.bag")}
      subtitle={t("festival.bags_counted", { typed: bags.length, count: rows.length, counted, total })}
      onClose={keep}
      onSubmit={isCorrection ? keep : bag}
    >
      <ChipCounts
        tables={[...tables].map(([table, rows]) => ({
          table,
          rows: rows.map((row) => ({ player: row.person, stack: stackOf(row) })),
        }))}
        onChange={(player, stack) => setTyped(new Map(typed).set(player, stack))}
      />
      {bags.length === rows.length && <Hint>{reconciliation(counted - total, locale)}</Hint>}
      <DialogActions>
        <Button onClick={onClose}>{t("desk.discard")}</Button>
        {!isCorrection && <Button onClick={keep}>{t("festival.save_counts")}</Button>}
        <Button type="submit" tone="primary">
          {t(isCorrection ? "festival.correct_counts" : "festival.bag_and_close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
