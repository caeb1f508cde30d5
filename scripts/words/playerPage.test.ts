// A player's page carries only a few catalogues, to stay small. A message from another would show as its key.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const SOURCE = join(ROOT, "ui/src");
/** It words figures and the core's facts for every window, and a player is sent few of those. */
const FOR_EVERY_WINDOW = "kit/locale.ts";

function filesReachedFrom(file, reached = new Set([file])) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
    const found = [".ts", ".tsx"].map((ending) => join(dirname(file), fileName + ending)).find(existsSync);
    if (found && !reached.has(found)) filesReachedFrom(found, reached.add(found));
  }
  return reached;
}

test("a player's page names no message from a catalogue that it does not carry", () => {
  const carried = /\{(.*)\}\.ftl/.exec(readFileSync(join(SOURCE, "kit/words/catalogues.ts"), "utf8"))[1].split(",");
  const others = readdirSync(join(ROOT, "locales/en"))
    .map((file) => file.replace(".ftl", ""))
    .filter((catalogue) => !carried.includes(catalogue));
  const keyOfAnother = new RegExp(`(?<=["\`])(${others.join("|")})\\.[\\w$]+`, "g");
  const files = [...filesReachedFrom(join(SOURCE, "phone/player/main.tsx"))].map((file) => relative(SOURCE, file));
  const strays = files
    .filter((file) => file !== FOR_EVERY_WINDOW && !file.includes("gen/"))
    .flatMap((file) =>
      (readFileSync(join(SOURCE, file), "utf8").match(keyOfAnother) ?? []).map((key) => `${file}: ${key}`),
    );
  expect(files).toContain("phone/player/Now.tsx");
  expect(strays).toEqual([]);
});
