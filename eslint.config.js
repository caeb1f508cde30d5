import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "gen", "ui/dist", "ui/src/bindings.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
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
