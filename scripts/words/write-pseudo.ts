// Adds the pseudo-language to locales/, as a translator would add a real one. Git ignores its folder.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "@fluent/syntax";
import { LOCALES, readCatalogues } from "./catalogues";
import { PSEUDO, pseudoCatalogues } from "./pseudo";

const folder = join(LOCALES, PSEUDO);
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [file, resource] of pseudoCatalogues(readCatalogues(join(LOCALES, "en")))) {
  writeFileSync(join(folder, `${file}.ftl`), serialize(resource, {}));
}
