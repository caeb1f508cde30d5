import type { ScorePreview } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

const PLAYERS_NAMED = 8;

/** What a change would do to play so far, a sentence a line. It is empty if it only shifts scores or ranks. */
export function describeUpset({ consequences, later_rounds }: ScorePreview, { t }: Locale): string[] {
  const { changes, voided, restored, status_before, status_after } = consequences;
  const players = changes.flatMap(({ before, after }) => {
    const player = after.person.name;
    if (before.state !== after.state) return t(`settings.would_be_${after.state}`, { player });
    if (before.qualifies === after.qualifies) return [];
    return t(after.qualifies ? "settings.would_qualify" : "settings.would_not_qualify", { player });
  });
  const lines = [
    ...players.slice(0, PLAYERS_NAMED),
    players.length > PLAYERS_NAMED && t("desk.and_more", { count: players.length - PLAYERS_NAMED }),
    voided.length > 0 && t("settings.would_void", { count: voided.length }),
    restored.length > 0 && t("settings.would_restore", { count: restored.length }),
    status_before !== status_after && t("settings.would_become", { status: t(`formats.status_${status_after}`) }),
    ...later_rounds.map((round) => t("settings.would_flag", { round })),
  ];
  return lines.filter((line) => line !== false);
}
