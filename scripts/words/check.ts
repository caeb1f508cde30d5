// What a language's catalogues must hold, measured against the English ones.

import type { Message } from "@fluent/syntax";
import { usesOf } from "./arguments";
import { messagesOf } from "./catalogues";
import type { Catalogues } from "./catalogues";

/** One line for each fault. English is checked against itself. */
export function faultsOf(language: Catalogues, english: Catalogues): string[] {
  const unreadable = [...language].flatMap(([file, { body }]) =>
    body.flatMap((entry) => (entry.type === "Junk" ? [`${file}.ftl cannot be read at: ${entry.content.trim()}`] : [])),
  );
  const originals = new Map(messagesOf(english));
  const seen = new Set<string>();
  const faults = messagesOf(language).flatMap(([key, message]) => {
    const original = originals.get(key);
    const faults = seen.has(key) ? ["is there twice"] : original ? compare(message, original) : ["is not in English"];
    seen.add(key);
    return faults.map((fault) => `${key}: ${fault}`);
  });
  const missing = [...originals.keys()].filter((key) => !seen.has(key));
  return [...unreadable, ...faults, ...missing.map((key) => `${key}: is missing`)];
}

function compare(message: Message, original: Message): string[] {
  try {
    const [uses, given] = [usesOf(message), usesOf(original)];
    const misused = uses.flatMap(({ name, type }) => {
      const wanted = given.find((it) => it.name === name)?.type;
      if (!wanted) return [`is given no $${name}`];
      return wanted === type ? [] : [`uses $${name} as ${type}, but it is ${wanted}`];
    });
    // One that only chooses an English plural may be of no use to another language.
    const dropped = given.filter(({ name, isShown }) => isShown && !uses.some((it) => it.name === name));
    return [...new Set([...misused, ...dropped.map(({ name }) => `leaves out $${name}`)])];
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}
