import { commands } from "../../bindings";
import type { GameId, ScheduledPeriod } from "../../bindings";

/** A game's levels in the chips on its table: the preview lists them before the chip scale. */
export async function sitAndGoSchedule(game: GameId): Promise<ScheduledPeriod[]> {
  const settings = await commands.sitAndGoSettings(game);
  const { schedule } = await commands.previewSitAndGo(settings);
  return schedule.map(({ period, ...row }) => {
    if (period.kind === "break") return { ...row, period };
    const [small_blind, big_blind] = [period.small_blind * settings.chip_scale, period.big_blind * settings.chip_scale];
    return { ...row, period: { ...period, small_blind, big_blind } };
  });
}
