import { readdirSync } from "node:fs";
import { join } from "node:path";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Among the folders in each of these, one may import only those to its right. Folders that share no line are strangers. */
const IMPORT_ORDER = {
  "ui/src": ["desk > projector > kit", "phone > projector > kit"],
  "ui/src/phone": ["player > common", "staff > floor > common"],
  "ui/src/desk": ["home > games > club > output > shell > widgets", "sharing > output > shell > widgets"],
  "ui/src/desk/club": ["players > ratings", "players > imports", "seasons > imports"],
  "ui/src/desk/games": ["tournament > poker > common", "sit-and-go > poker > common", "quiz > common"],
  "ui/src/desk/games/common": ["new > settings"],
  "ui/src/desk/games/poker": ["results > player"],
  "ui/src/desk/games/quiz": ["panel > contest > settings > paper > results", "panel > entries", "player > contest"],
  "ui/src/desk/games/tournament": [
    "needs > player > tables > floor > deal",
    "clock-only > results > floor",
    "clock-only > results > cash",
    "player > cash",
    "needs > days > tables",
    "mystery > settings",
  ],
};

const zones = Object.entries(IMPORT_ORDER).flatMap(([parent, lines]) => {
  const entries = readdirSync(join(import.meta.dirname, parent), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const orders = lines.map((line) => line.split(" > "));
  const mayImport = (one, other) =>
    orders.some((order) => order.includes(one) && order.indexOf(other) > order.indexOf(one));
  return folders.flatMap((one) =>
    folders
      .filter((other) => other !== one && !mayImport(one, other))
      .map((other) => ({
        target: `${parent}/${one}`,
        from: `${parent}/${other}`,
        message: `${one}/ may not import ${other}/. See IMPORT_ORDER in eslint.config.js.`,
      })),
  );
});

export default defineConfig(
  { ignores: ["target", "gen", "ui/dist", "ui/src/bindings.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".tsx", ".js"] })],
    },
    rules: {
      // The two checks below pass over an import that cannot be found.
      "import-x/no-unresolved": ["error", { ignore: ["^[^.]"] }],
      "import-x/no-cycle": ["error", { includeTypes: true, ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
    },
  },
  { files: ["ui/src/**"], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ["ui/src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.*"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
);
