import { Pencil } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { List } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useTournament } from "../context";

/** The rest are on the sheets, and in the dialog that corrects them. */
const BAGS_LISTED = 300;

export function reconciliation(difference: number, { t }: Locale): string {
  if (difference === 0) return t("festival.bags_match");
  return t(difference > 0 ? "festival.bags_over" : "festival.bags_under", { chips: Math.abs(difference) });
}

/** The first tab overnight: who has bagged what, largest first. */
export function Bags() {
  const locale = useLocale();
  const { t, number } = locale;
  const { game, room, open } = useTournament();
  const bags = useClubQuery(queries.bags(game.id)) ?? [];
  return (
    <>
      <Toolbar
        end={
          <Button icon={Pencil} onClick={() => open({ kind: "bag" })}>
            {t("festival.correct_counts")}
          </Button>
        }
      >
        <Hint>{reconciliation(room.floor.day?.bagged?.difference ?? 0, locale)}</Hint>
      </Toolbar>
      <List
        label={t("festival.bags")}
        rows={bags.toSorted((one, other) => (other.stack ?? 0) - (one.stack ?? 0)).slice(0, BAGS_LISTED)}
        keyOf={({ person }) => person.id}
        columns={[
          { heading: t("projector_poker.name"), fit: "main", cell: ({ person }) => person.name },
          { heading: t("festival.chips"), fit: "figure", cell: ({ stack }) => number(stack ?? 0) },
        ]}
      />
    </>
  );
}
