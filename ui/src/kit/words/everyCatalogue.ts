// Importing this adds the catalogues that a player's page does without, to stay small.

import { sources } from "./catalogues";

Object.assign(
  sources,
  import.meta.glob<string>("./*/*.ftl", { base: "../../../../locales", query: "?raw", import: "default", eager: true }),
);
