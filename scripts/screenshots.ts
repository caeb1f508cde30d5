// Takes pictures of the real app. With no argument it renews those in docs/images; with a folder, it puts every screen
// there, in both languages, to be looked over. A game's name takes only that game's.

import { App } from "../tests/harness/app";
import { backups } from "./screenshots/backups";
import { cardRoom } from "./screenshots/card-room";
import { importing } from "./screenshots/import";
import { players } from "./screenshots/players";
import { paper } from "./screenshots/paper";
import { quiz } from "./screenshots/quiz";
import { seasons } from "./screenshots/seasons";
import { sitAndGo } from "./screenshots/sit-and-go";
import { beginTour } from "./screenshots/tour";
import { tournament } from "./screenshots/tournament";

const GAMES = {
  tournament,
  seasons,
  "card-room": cardRoom,
  "sit-and-go": sitAndGo,
  quiz,
  players,
  backups,
  paper,
  import: importing,
};

const given = process.argv.slice(2);
const [only, folder] = [given.find((it) => it in GAMES), given.find((it) => !(it in GAMES))];
for (const [, walk] of Object.entries(GAMES).filter(([name]) => !only || name === only)) {
  for (const language of ["en", "ja"] as const) {
    const app = await new App().start();
    try {
      await walk(await beginTour(app, language, folder));
    } finally {
      await app.close();
    }
  }
}
