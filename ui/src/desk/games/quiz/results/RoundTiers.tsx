import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { sumOfCounts, TIERS, TierTable } from "../../../club/players/TierTable";
import { useClubQuery } from "../../../shell/useClubQuery";
import { useRound } from "../context";

/** Renders nothing unless the round is Swedish10. */
export function RoundTiers() {
  const { t } = useLocale();
  const { id } = useRound().round;
  const players = useClubQuery(queries.quizTiers(id));
  if (!players?.length) return null;
  const whole = TIERS.map((tier) => sumOfCounts(players.map(({ tiers }) => tiers[tier - 1])));
  const rows = players.map(({ person, tiers }) => ({ name: person.name, tiers }));
  return <TierTable rows={[{ name: t("contest.whole_round"), tiers: whole, isTotal: true }, ...rows]} />;
}
