// Takes pictures of the real app. With no argument it retakes those in docs/images. With a folder, it saves every
// screen there and checks each for accessibility. Further arguments limit it to the named tours or language, and
// `light` uses the light theme.

import { App } from "../tests/harness/app";
import { LANGUAGES } from "../ui/src/kit/words/catalogues";
import { camera } from "./screenshots/camera";
import { beginTour } from "./screenshots/tour";
import { optionsFor, TOURS } from "./screenshots/tours";

const given = process.argv.slice(2);
const folder = given.find((it) => ![...Object.keys(TOURS), ...LANGUAGES, "light"].includes(it));

function namedOrAll<Name extends string>(names: readonly Name[]) {
  const named = names.filter((name) => given.includes(name));
  return named.length > 0 ? named : names;
}

for (const tour of namedOrAll(Object.keys(TOURS) as (keyof typeof TOURS)[])) {
  for (const language of namedOrAll(LANGUAGES)) {
    const app = await new App(optionsFor(tour)).start();
    try {
      const begun = await beginTour(app, language, camera(language, folder));
      if (given.includes("light")) await begun.setTheme("light");
      await TOURS[tour](begun);
    } catch (error) {
      console.error(`The ${tour} tour stopped short in ${language}.`, error);
      process.exitCode = 1;
    } finally {
      await app.close();
    }
  }
}
