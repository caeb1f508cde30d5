// Writes gen/messages.ts, which tells `tsc` the key and the arguments of every English message.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FUNCTIONS, usesOf } from "./arguments";
import { LOCALES, messagesOf, readCatalogues } from "./catalogues";
import { faultsOf } from "./check";

const english = readCatalogues(join(LOCALES, "en"));
const faults = faultsOf(english, english);
if (faults.length > 0) throw new Error(`In locales/en:\n${faults.join("\n")}`);

const labels: string[] = [];
const messages = messagesOf(english).map(([key, message]) => {
  const facts = new Set(usesOf(message).map(({ name, type }) => `${name}: ${type}`));
  if (facts.size === 0) labels.push(`  | "${key}"`);
  return `  "${key}": ${facts.size === 0 ? "object" : `{ ${[...facts].join("; ")} }`};`;
});
const functions = Object.entries(FUNCTIONS).map(
  ([name, types = []]) => `  ${name}: (...values: [${types.join(", ")}]) => string;`,
);

const folder = join(LOCALES, "../gen");
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, "messages.ts"),
  `// Generated from locales/en by \`npm run messages\`.

import type { Currency, Instant, Money, MoveReason, Person, Seat, Setting, Span } from "../ui/src/bindings";

type Hundredths = number;

export interface Functions {
${functions.join("\n")}
}

export interface Messages {
${messages.join("\n")}
}

export type Label =
${labels.join("\n")};
`,
);
