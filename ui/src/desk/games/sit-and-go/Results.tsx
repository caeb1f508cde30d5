import type { Entrant, SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { RatingChange } from "../../club/ratings/RatingChange";
import { Gold } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import { ResultsList } from "../poker/results/ResultsList";

export function Results({ sng }: { sng: SngView }) {
  const { t } = useLocale();
  const { money } = usePoker();
  function rating({ person }: Entrant) {
    const rating = sng.players.find(({ player }) => player.id === person.id)?.rating;
    return rating && <RatingChange rating={rating.shown_after} change={rating.change} />;
  }
  const prize = ({ standing: { finish } }: Entrant) => finish && finish.prize > 0 && <Gold>{money(finish.prize)}</Gold>;
  return (
    <ResultsList
      columns={[
        { heading: t("sng.rating"), fit: "figure", cell: rating },
        { heading: t("desk.prize"), fit: "figure", cell: prize },
      ]}
    />
  );
}
