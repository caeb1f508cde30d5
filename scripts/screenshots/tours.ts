// Between them, these visit every screen of the app.

import { backups } from "./backups";
import { cardRoom } from "./card-room";
import { corrections } from "./corrections";
import { dialogs } from "./dialogs";
import { festival } from "./festival";
import { importing } from "./import";
import { league } from "./league";
import { paper } from "./paper";
import { players } from "./players";
import { quiz } from "./quiz";
import { quizFormats } from "./quiz-formats";
import { quizRules } from "./quiz-rules";
import { seasons } from "./seasons";
import { sharing } from "./sharing";
import { sitAndGo } from "./sit-and-go";
import { tournament } from "./tournament";

export const TOURS = {
  tournament,
  seasons,
  league,
  festival,
  "card-room": cardRoom,
  corrections,
  "sit-and-go": sitAndGo,
  quiz,
  "quiz-formats": quizFormats,
  "quiz-rules": quizRules,
  players,
  backups,
  paper,
  import: importing,
  dialogs,
  sharing,
};

/** How the app is started for a tour. */
export const optionsFor = (tour: string) => ({ shares: tour === "sharing" });
