import type { GameId, GameSummary } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { RepairButtons } from "../club/backups/RepairButtons";
import { useDesk } from "../shell/context";
import { OnMainDesk } from "../shell/OnMainDesk";
import { Badge } from "../widgets/Text";
import { GameRow } from "./GameRow";
import styles from "./home.module.css";
import { PokerRow } from "./PokerRow";
import { RoundRow } from "./RoundRow";

export function GameList({ title, games }: { title: string; games: GameSummary[] }) {
  if (games.length === 0) return null;
  return (
    <section className={styles.games}>
      <h2>{title}</h2>
      {games.map((game) => (
        <Row key={game.id} game={game} />
      ))}
    </section>
  );
}

function Row({ game }: { game: GameSummary }) {
  const { t, dateAndTime } = useLocale();
  const { backups, live_games } = useDesk().frame;
  const isThis = ({ id }: { id: GameId }) => id === game.id;
  // A damaged game may still have a listing: from the cache if it is finished, and from memory if it is running.
  if (!game.listing || (backups.unreadable_games.some(isThis) && !live_games.some(isThis))) {
    return (
      <GameRow game={game} badge={<Badge>{t("desk.unreadable")}</Badge>} facts={[dateAndTime(game.created_at)]}>
        <OnMainDesk>
          <RepairButtons game={game} />
        </OnMainDesk>
      </GameRow>
    );
  }
  if (game.listing.kind === "quiz") return <RoundRow game={game} listing={game.listing} />;
  return <PokerRow game={game} listing={game.listing} />;
}
