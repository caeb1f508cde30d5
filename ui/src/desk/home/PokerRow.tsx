import type { ClockView, GameSummary, Listing } from "../../bindings";
import { hasEnded } from "../../kit/poker/levels";
import { useLocale } from "../../kit/locale";
import { StatusBadge } from "../games/poker/StatusBadge";
import { SitAndGoBadges } from "../games/sit-and-go/SitAndGoBadges";
import { Multiplier } from "../widgets/Multiplier";
import { Figure, Gold } from "../widgets/Text";
import { Ticking } from "../widgets/Ticking";
import { GameRow } from "./GameRow";
import { Winners } from "./Winners";

export function PokerRow({ game, listing }: { game: GameSummary; listing: Listing }) {
  const { t, dateAndTime } = useLocale();
  const startsAt = listing.starts_at;
  const isOver = hasEnded(listing.status);
  const facts = [
    game.contest,
    startsAt === null ? !isOver && t("desk.not_started") : dateAndTime(startsAt),
    listing.clock_only === true && t("settings.clock_only"),
    !isOver &&
      !listing.clock_only &&
      !listing.is_overnight &&
      t(listing.registration_open ? "desk.registration_open" : "desk.registration_closed"),
  ];
  const { status, sit_and_go } = listing;
  const badge = sit_and_go ? (
    <SitAndGoBadges status={status} rated={sit_and_go.rated} />
  ) : (
    <StatusBadge status={status} isOvernight={listing.is_overnight} />
  );
  return (
    <GameRow game={game} badge={badge} facts={facts}>
      <GameFigures game={game} listing={listing} />
    </GameRow>
  );
}

function GameFigures({ game, listing }: { game: GameSummary; listing: Listing }) {
  const { t, number, money } = useLocale();
  const drawn = listing.sit_and_go?.drawn;
  const isUnpriced = listing.clock_only && listing.buy_in === 0 && listing.prize_pool === 0;
  // A Sit & Go has no stacks or pool until its reel stops.
  const known = (figure: string) => (drawn === null ? "–" : figure);
  return (
    <dl>
      <Figure label={t("settings.buy_in")}>{isUnpriced ? "–" : money(listing.buy_in, listing.currency)}</Figure>
      <Figure label={t("settings.starting_chips")}>{known(number(listing.starting_chips))}</Figure>
      {drawn ? (
        <Figure label={t("sng.multiplier")}>
          <Multiplier face={drawn} />
        </Figure>
      ) : listing.clock_only || listing.entries > listing.max_players || listing.is_overnight ? (
        <Figure label={t("desk.entries")}>{number(listing.entries)}</Figure>
      ) : (
        <Figure label={t("desk.entries_of_limit")}>
          {number(listing.entries)} / {number(listing.max_players)}
        </Figure>
      )}
      {listing.awards ? (
        <Figure label={t("settings.payouts")}>
          <Gold>{t("designer.top_places", { count: listing.awards })}</Gold>
        </Figure>
      ) : (
        <Figure label={t("desk.prize_pool")}>
          {isUnpriced ? "–" : <Gold>{known(money(listing.prize_pool, listing.currency))}</Gold>}
        </Figure>
      )}
      {game.clock && <LiveClock clock={game.clock} ahead={game.ahead} remaining={listing.remaining} />}
      <Winners game={game} label={t("desk.winner", { count: listing.winners.length })} />
    </dl>
  );
}

function LiveClock({ clock, ahead, remaining }: { clock: ClockView; ahead: number; remaining: number }) {
  const { t } = useLocale();
  const period = clock.level === null ? t("common.break") : t("common.level", { level: clock.level });
  return (
    <Figure label={`${period} · ${t("desk.count_left", { count: remaining })}`}>
      <Ticking countdown={clock.left} ahead={ahead} /> {clock.left.kind === "held" && t("common.paused")}
    </Figure>
  );
}
