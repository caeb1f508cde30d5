// Names as the windows' fonts draw them.

import { expect, test } from "vitest";
import { Director } from "./harness/director";

test("a kanji with a variation selector is drawn, and is as wide as one without", async () => {
  const { desk } = await Director.launch();
  const widthOf = (name) =>
    desk.run((name) => {
      const sample = Object.assign(document.createElement("span"), { textContent: name });
      sample.style.cssText = "position: fixed; font-size: 100px";
      const { width } = document.body.appendChild(sample).getBoundingClientRect();
      sample.remove();
      return Math.round(width);
    }, name);
  await expect.poll(() => widthOf("葛\u{E0100}城")).toBe(200);
});
