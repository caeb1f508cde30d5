// Which page has its turn. It follows from the time alone, so every screen that shows the same pages turns together.

import type { Instant, PictureId, RoomView, Rotation, RotationPage } from "../../bindings";

export type Turn = { page: Exclude<RotationPage, "sponsors"> } | { page: "sponsors"; picture: PictureId };

interface Contents {
  room: Pick<RoomView, "paid_places" | "placings" | "floor">;
  sponsors: PictureId[];
  houseRules: string;
}

/** A page with nothing on it is passed over. Sponsors get one turn a round, each in order. */
function turnsOf(pages: RotationPage[], { room, sponsors, houseRules }: Contents, round: number): Turn[] {
  const picture = sponsors[round % sponsors.length];
  const hasContent = {
    seats: !room.floor.is_clock_only,
    prizes: room.floor.bands.length > 0,
    standings: room.placings.length + room.floor.chip_leaders.length > 0,
    house_rules: houseRules !== "",
  };
  return pages.flatMap((page): Turn[] => {
    if (page === "sponsors") return picture === undefined ? [] : [{ page, picture }];
    return hasContent[page] ? [{ page }] : [];
  });
}

/** `turn` is `null` for the clock, which begins each round. `round` counts the rounds, for lists of several pages. */
export function turnAt(now: Instant, { pages, seconds }: Rotation, contents: Contents) {
  const step = Math.floor(now / (seconds * 1000));
  const length = turnsOf(pages, contents, 0).length + 1;
  const round = Math.floor(step / length);
  const turn = turnsOf(pages, contents, round)[(step % length) - 1] ?? null;
  return { turn, round, until: (step + 1) * seconds * 1000 };
}
