import { expect, test } from "vitest";
import { findMessage } from ".";

const files = Object.entries(import.meta.glob("./*/*.json", { import: "default", eager: true }));
const catalogue = (language) =>
  new Map(
    files.flatMap(([path, file]) => {
      const [, folder, name] = path.match(/(\w+)\/(\w+)\.json/);
      return folder === language ? Object.entries(file).map(([key, text]) => [`${name}.${key}`, text]) : [];
    }),
  );
const messages = { en: catalogue("en"), ja: catalogue("ja") };

const facts = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("every message is found by its key, and nothing else is", () => {
  for (const language of ["en", "ja"]) {
    for (const [key, text] of messages[language]) expect(findMessage(language, key)).toBe(text);
  }
  expect(findMessage("ja", "common.break")).toBe("休憩");
  for (const key of ["common.constructor", "nowhere.break", "break"]) expect(findMessage("en", key)).toBeUndefined();
});

test("neither catalogue lacks a message", () => {
  expect([...messages.ja.keys()].sort()).toEqual([...messages.en.keys()].sort());
  expect([...messages.en, ...messages.ja].filter(([, text]) => text.trim() === "")).toEqual([]);
});

test("both languages are given the same facts", () => {
  // English spells out the one of a singular.
  for (const [key, english] of [...messages.en].filter(([key]) => !key.endsWith("_one"))) {
    expect(facts(messages.ja.get(key)), key).toEqual(facts(english));
  }
});

test("no English sentence is left standing in the Japanese catalogue", () => {
  const sentences = [...messages.ja].filter(([, text]) => /[a-z]{2,} [a-z]{2,}/i.test(text.replace(/\{\w+\}/g, "")));
  expect(sentences).toEqual([]);
});
