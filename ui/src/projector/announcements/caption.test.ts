import { expect, test } from "vitest";
import type { Award, Language } from "../../bindings";
import { makeLocale } from "../../kit/locale";
import { caption } from "./caption";

function detailOfExit(language: Language, place: number, tied: boolean, prize: number, award: Award | null = null) {
  const placing = { player: { id: 1, name: "Aoi" }, place, tied, prize, award };
  const floor = { awards: award && [award] };
  return caption({ kind: "out", placing }, { currency: "JPY", remaining: 2, floor }, makeLocale(language, language))
    .detail;
}

test("an elimination gives the place, and the prize only if there is one", () => {
  expect(detailOfExit("en", 11, false, 0)).toBe("11th");
  expect(detailOfExit("en", 3, true, 700)).toBe("Tied 3rd · ¥700");
  expect(detailOfExit("ja", 3, true, 700)).toBe("同率3位 · ¥700");
  expect(detailOfExit("en", 2, false, 0, { kind: "tickets", tickets: 2 })).toBe("2nd · 2 tickets");
});
