import { expect, test } from "vitest";
import type { ContestRound, Format, QuizSettings } from "../../../../../bindings";
import { makeLocale } from "../../../../../kit/locale";
import { stagesOf } from "../stages";
import { planNextRound } from "./plan";
import type { Choices } from "./plan";

function round(id: number, format: Format, size: number, places: number, sources: number[] = []) {
  const players = Array.from({ length: size }, (_, seat) => id * 100 + seat);
  const qualifiers = players.slice(0, places).map((id) => ({ id, name: "" }));
  return { id, name: "", listing: { format, players, status: "completed" }, qualifiers, sources } as ContestRound;
}

const rounds = [
  round(1, "paper", 60, 48),
  round(2, "swedish10", 12, 4, [1]),
  round(3, "swedish10", 12, 4, [1]),
  round(4, "freeze", 2, 1, [1, 3]),
  round(5, "swedish10", 5, 0),
];

function suggested(sources: number[], choices: Partial<Choices> = {}) {
  const next = planNextRound(
    { sources, settings: {} as QuizSettings, bands: [], ...choices },
    rounds,
    makeLocale("en", "en"),
  );
  return { ...next, summary: [next.name, next.take, next.groups, next.settings.qualifiers] };
}

test("a round stands one stage after the latest that it drew on", () => {
  expect(stagesOf(rounds).map((stage) => stage.map(({ id }) => id))).toEqual([[1, 5], [2, 3], [4]]);
});

test("a paper leads to groups, and groups to a final", () => {
  expect(suggested([1]).summary).toEqual(["Round 2", "qualifiers", 4, 4]);
  expect(suggested([2, 3]).summary).toEqual(["Final", "qualifiers", 1, 1]);
  expect(suggested([2, 3], { take: "others" }).summary).toEqual(["Second chance", "others", 2, 2]);
  expect(suggested([5]).summary).toEqual(["Round 2", "everyone", 1, 1]);
});

test("the suggested places leave something to play for, and chosen ones are kept", () => {
  expect(suggested([1], { groups: 24 }).settings.qualifiers).toBe(1);
  expect(suggested([4]).settings.qualifiers).toBeNull();
  expect(suggested([1], { qualifiers: null }).settings.qualifiers).toBeNull();
});

test("bands of head starts go down the ranking", () => {
  const bands = [
    { through: 2, points: 3 },
    { through: 5, points: 1 },
  ];
  expect(suggested([2, 3], { bands }).head_starts).toEqual([3, 3, 1, 1, 1, 0, 0, 0]);
});
