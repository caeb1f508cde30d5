import { expect, test } from "vitest";
import { messages } from ".";

const facts = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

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
