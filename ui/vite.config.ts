import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: {
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ["index.html", "projector.html", "player.html", "staff.html"].map(
        (page) => `${import.meta.dirname}/${page}`,
      ),
    },
  },
  test: {
    environment: "jsdom",
    setupFiles: ["src/kit/words/everyCatalogue.ts"],
    include: ["src/**/*.test.{ts,tsx}", "../scripts/words/*.test.ts"],
    testTimeout: 60_000,
  },
});
