import { expect, test } from "vitest";
import type { Language } from "../../bindings";
import { makeLocale } from "../../kit/locale";
import { caption } from "./caption";

function detailOfExit(language: Language, place: number, tied: boolean, prize: number) {
  const placing = { player: { id: 1, name: "Aoi" }, place, tied, prize };
  return caption({ kind: "out", placing }, { currency: "JPY", remaining: 2 }, makeLocale(language, language)).detail;
}

test("an elimination gives the place, and the prize only if there is one", () => {
  expect(detailOfExit("en", 11, false, 0)).toBe("11th");
  expect(detailOfExit("en", 3, true, 700)).toBe("Tied 3rd · ¥700");
  expect(detailOfExit("ja", 3, true, 700)).toBe("同率3位 · ¥700");
});
