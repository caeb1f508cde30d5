import { expect, test } from "vitest";
import type { ResultsSummary } from "../../../bindings";
import { makeLocale } from "../../../kit/locale";
import { chatText } from "./chatText";
import { fitText } from "./fitText";
import { formatsFor } from "./formats";

test("the CSV that fits the system comes first", () => {
  const first = (tag: string) => formatsFor(new Intl.Locale(tag))[0];
  expect(["ja-JP", "en-GB", "es-MX"].map(first)).toEqual(["csv", "csv", "csv"]);
  expect(["de-DE", "fr", "es-ES"].map(first)).toEqual(["csv_semicolon", "csv_semicolon", "csv_semicolon"]);
});

test("the text for a chat has a line for each player, and leaves out what is empty", () => {
  const row = { is_winner: false, affiliation: "", detail: "", won: "" };
  const summary: ResultsSummary = {
    title: "Friday",
    date: "9 January",
    figures: [
      { label: "Entries", value: "1,202" },
      { label: "Prize pool", value: "¥3,000" },
    ],
    notices: ["Not final."],
    rows: [
      { ...row, place: "1st", name: "髙橋 葵", affiliation: "港", won: "¥3,000" },
      { ...row, place: "2nd", name: "=1+1" },
    ],
    total_rows: 1202,
  };
  expect(chatText(summary, makeLocale("en", "en")).split("\n")).toEqual([
    "Friday",
    "9 January",
    "Entries 1,202 · Prize pool ¥3,000",
    "Not final.",
    "",
    "1st 髙橋 葵 (港) · ¥3,000",
    "2nd =1+1",
    "…and 1,200 more",
  ]);
});

test("long text shrinks, and is then cut between whole characters", () => {
  const measure = (text: string) => text.length * 10;
  expect(fitText("abcde", 100, measure)).toEqual({ text: "abcde", scale: 1 });
  expect(fitText("abcde", 40, measure)).toEqual({ text: "abcde", scale: 0.8 });
  expect(fitText("𠮷𠮷𠮷𠮷𠮷", 37, measure)).toEqual({ text: "𠮷𠮷…", scale: 0.6 });
  expect(fitText("", 0, measure).text).toBe("");
});
