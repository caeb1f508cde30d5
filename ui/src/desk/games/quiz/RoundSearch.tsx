import { commands } from "../../../bindings";
import type { Candidate, Found, GameId, PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { defineQuery, queries } from "../../../kit/queries";
import { NameSearch } from "../common/search/NameSearch";
import { useRound } from "./context";
import { useKeysScore } from "./useRoundKeys";

const foundInSeat = defineQuery("foundInSeat", async (round: GameId, player: PlayerId): Promise<Found> => {
  const candidates = [await commands.candidate(round, player)];
  return { candidates, more: false, is_stranger: false, confirms_entry: true, empty_seat: null };
});

/** In play it also finds a seat by its number, for the seats that have no key. */
export function RoundSearch() {
  const { t } = useLocale();
  const { round, board, tiles, open, score, record } = useRound();
  const onRequest = useKeysScore();

  function search(typed: string) {
    const seated = onRequest && tiles.find(({ seat }) => String(seat) === typed.normalize("NFKC"));
    return seated ? foundInSeat(round.id, seated.person.id) : queries.find(round.id, typed, false);
  }

  /** A mistyped seat must not bring in a player called "47". */
  function notAName(typed: string) {
    const seat = typed.normalize("NFKC");
    if (!onRequest || !/^\d+$/.test(seat)) return null;
    return t(tiles.some((tile) => String(tile.seat) === seat) ? "quiz.seat_is_no_name" : "quiz.nobody_in_seat", {
      seat,
    });
  }

  function statusOf({ person }: Candidate) {
    const tile = tiles.find((tile) => tile.person.id === person.id);
    return tile ? `${t("quiz.seat_number", { seat: tile.seat })} ${tile.main_line && "·"} ${tile.main_line}` : null;
  }

  return (
    <NameSearch
      hint={t(onRequest ? "quiz.search_playing" : "desk.search_registering")}
      search={search}
      statusOf={statusOf}
      cannotRegister={round.desk.cannot_register}
      notAName={notAName}
      onRequest={onRequest}
      onOpen={({ person }) => open({ kind: "player", player: person.id })}
      onRegister={(player) => score({ op: "register", player })}
      onRegisterStranger={(name) => record(() => commands.registerStranger(round.id, name, null, null, false))}
      onList={(text) => open({ kind: !board.rule && /\t\s*-?\d/.test(text) ? "marks" : "list", text })}
      onTyping={() => open(null)}
    />
  );
}
