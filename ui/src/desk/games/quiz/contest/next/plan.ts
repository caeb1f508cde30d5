// What is suggested for the next round, wherever the director has not chosen.

import type { ContestRound, GameId, NextRound, QuizSettings, Take } from "../../../../../bindings";
import type { Locale } from "../../../../../kit/locale";
import { stageAfter, stagesOf } from "../stages";

/** A row of buzzers, and few enough for a key each. */
const USUAL_GROUP = 12;

/** The ranks after the band before, down to `through`. */
export interface Band {
  through: number;
  points: number;
}

export interface Choices {
  sources: GameId[];
  settings: QuizSettings;
  take?: Take;
  groups?: number;
  name?: string;
  qualifiers?: number | null;
  bands: Band[];
}

export function planNextRound(choices: Choices, rounds: ContestRound[], { t }: Locale): NextRound {
  const sources = rounds.filter(({ id }) => choices.sources.includes(id));
  const take = choices.take ?? (sources.every((round) => round.qualifiers.length === 0) ? "everyone" : "qualifiers");
  const players = new Set(sources.flatMap((round) => takenFrom(round, take))).size;
  const groups = choices.groups ?? Math.max(1, Math.ceil(players / USUAL_GROUP));
  const followsBuzzers = sources.some(({ listing }) => listing.format !== "paper");
  const hasFinal = rounds.some(({ name, listing }) => name === t("contest.final") && listing.status !== "cancelled");
  const isFinal = groups === 1 && take === "qualifiers" && followsBuzzers && !hasFinal;

  const smallestGroup = Math.floor(players / Math.max(1, groups));
  const places = isFinal ? 1 : Math.max(1, Math.floor(smallestGroup / 3));
  const { qualifiers = smallestGroup > 1 ? places : null } = choices;
  const number = stageAfter(choices.sources, stagesOf(rounds)) + 1;
  const name = isFinal
    ? t("contest.final")
    : t(take === "others" ? "contest.second_chance" : "contest.round_number", { number });
  return {
    name: choices.name ?? name,
    settings: { ...choices.settings, qualifiers },
    sources: choices.sources,
    take,
    groups,
    head_starts: headStarts(choices.bands, players),
  };
}

function takenFrom({ listing, qualifiers }: ContestRound, take: Take) {
  const qualifies = (player: number) => qualifiers.some(({ id }) => id === player);
  return listing.players.filter((player) => take === "everyone" || qualifies(player) === (take === "qualifiers"));
}

function headStarts(bands: Band[], players: number): number[] {
  return Array.from({ length: players }, (_, index) => bands.find(({ through }) => index < through)?.points ?? 0);
}
