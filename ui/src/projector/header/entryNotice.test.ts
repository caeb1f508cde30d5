import { expect, test } from "vitest";
import type { Countdown } from "../../bindings";
import { makeLocale } from "../../kit/locale";
import { entryNotice } from "./entryNotice";

const notice = (closes: Countdown | null) =>
  entryNotice("registration", { kind: "through_level", level: 4, closes }, 0, makeLocale("en", "en-GB"));

test("a deadline is a time of day only while the clock runs", () => {
  expect(notice({ kind: "running", until: 60_000 })).toMatch(/^Registration closes \d\d:\d\d$/);
  expect(notice({ kind: "held", left: 60_000 })).toBe("Registration open through level 4");
  expect(notice(null)).toBe("Registration open through level 4");
});
