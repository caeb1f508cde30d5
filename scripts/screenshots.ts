// Takes pictures of the real app. With no argument it retakes those in docs/images. With a folder, it saves every
// screen there and checks each for accessibility. Further arguments limit it to the named tours or language, and
// `light` uses the light theme.

import { App } from "../tests/harness/app";
import { backups } from "./screenshots/backups";
import { cardRoom } from "./screenshots/card-room";
import { corrections } from "./screenshots/corrections";
import { dialogs } from "./screenshots/dialogs";
import { importing } from "./screenshots/import";
import { players } from "./screenshots/players";
import { paper } from "./screenshots/paper";
import { quiz } from "./screenshots/quiz";
import { seasons } from "./screenshots/seasons";
import { sitAndGo } from "./screenshots/sit-and-go";
import { beginTour, LANGUAGES } from "./screenshots/tour";
import { tournament } from "./screenshots/tournament";

const TOURS = {
  tournament,
  seasons,
  "card-room": cardRoom,
  corrections,
  "sit-and-go": sitAndGo,
  quiz,
  players,
  backups,
  paper,
  import: importing,
  dialogs,
};

const given = process.argv.slice(2);
const folder = given.find((it) => ![...Object.keys(TOURS), ...LANGUAGES, "light"].includes(it));

function namedOrAll<Name extends string>(names: readonly Name[]) {
  const named = names.filter((name) => given.includes(name));
  return named.length > 0 ? named : names;
}

for (const tour of namedOrAll(Object.keys(TOURS) as (keyof typeof TOURS)[])) {
  for (const language of namedOrAll(LANGUAGES)) {
    const app = await new App().start();
    try {
      const begun = await beginTour(app, language, folder);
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
