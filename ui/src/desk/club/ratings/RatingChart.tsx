import { useCallback } from "react";
import type { ComponentProps } from "react";
import { commands } from "../../../bindings";
import type { PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useCurrent } from "../../shell/context";
import { CHARTED, LineChart } from "../../widgets/LineChart";

/** A player's latest rated games, from the rating before the first of them. */
export function RatingChart({ player, size }: { player: PlayerId } & Pick<ComponentProps<typeof LineChart>, "size">) {
  const { t, number } = useLocale();
  const games = useCurrent(useCallback(() => commands.ratingHistory(player, CHARTED), [player]));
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
