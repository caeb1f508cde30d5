// The catalogues as syntax trees, for the tools that generate types from them and check them.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parse } from "@fluent/syntax";
import type { Resource } from "@fluent/syntax";

export const LOCALES = resolve(import.meta.dirname, "../../locales");

/** One language's files, by their names without `.ftl`. */
export type Catalogues = Map<string, Resource>;

export function readCatalogues(folder: string): Catalogues {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  const read = (file: string) => parse(readFileSync(join(folder, file), "utf8"), { withSpans: false });
  return new Map(files.sort().map((file) => [basename(file, ".ftl"), read(file)]));
}

/** Each message with its key: the file's name, a dot, and its name in that file. */
export function messagesOf(catalogues: Catalogues) {
  return [...catalogues].flatMap(([file, { body }]) =>
    body.flatMap((entry) => (entry.type === "Message" ? [[`${file}.${entry.id.name}`, entry] as const] : [])),
  );
}
