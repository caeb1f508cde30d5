import type { GameSummary } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Figure, Gold, Hint } from "../widgets/Text";

/** Whoever came first in a finished game, which several can share. */
export function Winners({ game: { winners, listing }, label }: { game: GameSummary; label: string }) {
  const { t } = useLocale();
  const others = (listing?.winners.length ?? 0) - winners.length;
  if (winners.length === 0) return null;
  return (
    <Figure label={label}>
      <Gold>{winners.map(({ name }) => name).join(" · ")}</Gold>
      {others > 0 && <Hint>{t("desk.and_more", { count: others })}</Hint>}
    </Figure>
  );
}
