// One catalogue for each language. A message's key is its file's name, a dot, and its name in that file.

import type { Language } from "../bindings";
import backups from "./en/backups.json";
import board from "./en/board.json";
import branding from "./en/branding.json";
import cash from "./en/cash.json";
import common from "./en/common.json";
import contest from "./en/contest.json";
import deal from "./en/deal.json";
import design from "./en/design.json";
import desk from "./en/desk.json";
import exports from "./en/exports.json";
import failures from "./en/failures.json";
import floor from "./en/floor.json";
import formats from "./en/formats.json";
import hall from "./en/hall.json";
import imports from "./en/imports.json";
import people from "./en/people.json";
import quiz from "./en/quiz.json";
import record from "./en/record.json";
import reel from "./en/reel.json";
import room from "./en/room.json";
import seasons from "./en/seasons.json";
import settings from "./en/settings.json";
import sng from "./en/sng.json";
import jaBackups from "./ja/backups.json";
import jaBoard from "./ja/board.json";
import jaBranding from "./ja/branding.json";
import jaCash from "./ja/cash.json";
import jaCommon from "./ja/common.json";
import jaContest from "./ja/contest.json";
import jaDeal from "./ja/deal.json";
import jaDesign from "./ja/design.json";
import jaDesk from "./ja/desk.json";
import jaExports from "./ja/exports.json";
import jaFailures from "./ja/failures.json";
import jaFloor from "./ja/floor.json";
import jaFormats from "./ja/formats.json";
import jaHall from "./ja/hall.json";
import jaImports from "./ja/imports.json";
import jaPeople from "./ja/people.json";
import jaQuiz from "./ja/quiz.json";
import jaRecord from "./ja/record.json";
import jaReel from "./ja/reel.json";
import jaRoom from "./ja/room.json";
import jaSeasons from "./ja/seasons.json";
import jaSettings from "./ja/settings.json";
import jaSng from "./ja/sng.json";

const en = {
  backups,
  board,
  branding,
  cash,
  common,
  contest,
  deal,
  design,
  desk,
  exports,
  failures,
  floor,
  formats,
  hall,
  imports,
  people,
  quiz,
  record,
  reel,
  room,
  seasons,
  settings,
  sng,
};
const ja: Catalogue = {
  backups: jaBackups,
  board: jaBoard,
  branding: jaBranding,
  cash: jaCash,
  common: jaCommon,
  contest: jaContest,
  deal: jaDeal,
  design: jaDesign,
  desk: jaDesk,
  exports: jaExports,
  failures: jaFailures,
  floor: jaFloor,
  formats: jaFormats,
  hall: jaHall,
  imports: jaImports,
  people: jaPeople,
  quiz: jaQuiz,
  record: jaRecord,
  reel: jaReel,
  room: jaRoom,
  seasons: jaSeasons,
  settings: jaSettings,
  sng: jaSng,
};

type Catalogue = typeof en;
export type MessageKey = { [File in keyof Catalogue]: `${File}.${keyof Catalogue[File] & string}` }[keyof Catalogue];

function flatten(catalogue: Record<string, Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(catalogue).flatMap(([file, messages]) =>
      Object.entries(messages).map(([name, text]) => [`${file}.${name}`, text] as const),
    ),
  );
}

export const messages: Record<Language, ReadonlyMap<string, string>> = { en: flatten(en), ja: flatten(ja) };
