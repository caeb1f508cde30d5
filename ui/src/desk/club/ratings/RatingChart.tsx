import type { ComponentProps } from "react";
import type { PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { CHARTED, LineChart } from "../../widgets/LineChart";

/** A player's latest rated games, from the rating before the first of them. */
export function RatingChart({ player, size }: { player: PlayerId } & Pick<ComponentProps<typeof LineChart>, "size">) {
  const { t, number } = useLocale();
  const games = useClubQuery(queries.ratingHistory(player, CHARTED));
  const points = games?.rows.map(({ point }) => point).reverse() ?? [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  return (
    <LineChart
      summary={t("sng.chart", { from: first.rating.shown_before, to: last.rating.shown_after })}
      start={first.rating.shown_before}
      steps={points.map(({ at, rating }) => ({ at, value: rating.shown_after }))}
      format={number}
      size={size}
    />
  );
}
