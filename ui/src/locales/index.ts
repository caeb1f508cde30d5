// One catalogue for each language. A message's key is its file's name, a dot, and its name in that file.

import type { Language } from "../bindings";
import type backups from "./en/backups.json";
import type board from "./en/board.json";
import type branding from "./en/branding.json";
import type cash from "./en/cash.json";
import type common from "./en/common.json";
import type contest from "./en/contest.json";
import type deal from "./en/deal.json";
import type design from "./en/design.json";
import type desk from "./en/desk.json";
import type exports from "./en/exports.json";
import type failures from "./en/failures.json";
import type floor from "./en/floor.json";
import type formats from "./en/formats.json";
import type hall from "./en/hall.json";
import type imports from "./en/imports.json";
import type people from "./en/people.json";
import type quiz from "./en/quiz.json";
import type record from "./en/record.json";
import type reel from "./en/reel.json";
import type room from "./en/room.json";
import type seasons from "./en/seasons.json";
import type settings from "./en/settings.json";
import type sng from "./en/sng.json";

interface Catalogue {
  backups: typeof backups;
  board: typeof board;
  branding: typeof branding;
  cash: typeof cash;
  common: typeof common;
  contest: typeof contest;
  deal: typeof deal;
  design: typeof design;
  desk: typeof desk;
  exports: typeof exports;
  failures: typeof failures;
  floor: typeof floor;
  formats: typeof formats;
  hall: typeof hall;
  imports: typeof imports;
  people: typeof people;
  quiz: typeof quiz;
  record: typeof record;
  reel: typeof reel;
  room: typeof room;
  seasons: typeof seasons;
  settings: typeof settings;
  sng: typeof sng;
}

export type MessageKey = { [File in keyof Catalogue]: `${File}.${keyof Catalogue[File] & string}` }[keyof Catalogue];

// As text, and read when first asked for: a window needs a few files of one language.
const files = import.meta.glob<string>("./*/*.json", { query: "?raw", import: "default", eager: true });
const read = new Map<string, ReadonlyMap<string, string>>();

export function findMessage(language: Language, key: string): string | undefined {
  const dot = key.indexOf(".");
  const path = `./${language}/${key.slice(0, dot)}.json`;
  if (!read.has(path))
    read.set(path, new Map(Object.entries(JSON.parse(files[path] ?? "{}") as Record<string, string>)));
  return read.get(path)?.get(key.slice(dot + 1));
}
