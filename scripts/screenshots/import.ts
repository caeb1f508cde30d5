// A list is dropped on the desk, and previewed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const LISTS = {
  en: [
    "Spring Open entries",
    "No.,Name,Club,Note",
    "1,Amara Okafor,Northside,paid",
    "2,Ben Whitlock,Harbour,",
    "3,Carmen Ruiz,Northside,first time",
    `4,${LONG_NAMES.en},Harbour,`,
    "5,,Harbour,to be confirmed",
    "6,Dev Patel,Northside,",
  ],
  ja: [
    "春の例会 参加者",
    "番号,氏名,所属,備考",
    "1,青木 葵,港北クラブ,支払済",
    "2,石田 蓮,青葉高校,",
    "3,上野 陽菜,港北クラブ,初参加",
    `4,${LONG_NAMES.ja},青葉高校,`,
    "5,,青葉高校,確認中",
    "6,江口 湊,港北クラブ,",
  ],
};

export async function importing({ app, desk, language, t, isFull, shoot }: Tour) {
  async function drop(name: string, lines: string[], encoding: BufferEncoding = "utf8") {
    const path = join(app.folder, name);
    writeFileSync(path, lines.join("\r\n"), encoding);
    await desk.run((path) => dispatchEvent(new CustomEvent("files-dropped", { detail: [path] })), path);
    await desk.sees(name, "dialog");
  }

  const list = LISTS[language];
  await desk.click(t("desk.players"));
  await drop("members.csv", list.slice(1, 3));
  await desk.click(t("imports.add", { count: 1 }));
  await desk.sees(t("imports.added", { count: 1 }));
  await desk.click(t("desk.dismiss"));
  await drop("spring.csv", list);
  await shoot("import");
  if (!isFull) return;

  await desk.click(t("imports.add", { count: 4 }));
  await desk.click(t("imports.title"));
  await shoot("import-source");
  const people = Array.from({ length: 120 }, (_, index) => `${index + 1},Guest ${index + 1},Harbour`);
  await drop("numbered.csv", people);
  await shoot("import-doubt");
  await drop("league.csv", [...list.slice(1, 5), "", `,${language === "en" ? "Total" : "合計"},3,`]);
  await shoot("import-end");
  const signedUpAgain = list.slice(4, 6).map((line) => line.replace(/^\d/, "9"));
  await drop("twice.csv", [...list.slice(1), ...signedUpAgain]);
  await shoot("import-namesakes");
  await drop("mac.csv", ["Name,Club", "J\x9Frgen M\x9Fller,K\x9Aln"], "latin1");
  await desk.choose(t("imports.encoding"), "macintosh");
  await desk.sees("Jürgen", "dialog");
  await shoot("import-encoding");
  const tagged = list.slice(2, 4).map((line) => `${line.split(",")[1]},${language === "en" ? "regular" : "常連"}`);
  await drop("tags.csv", ["Name,Tags", ...tagged, "#N/A,guest"]);
  await shoot("import-blanks");
  await drop("questions.csv", ["1,Who referees a sumo bout?,The gyoji", "2,What does he hold?,A gunbai"]);
  await shoot("import-questions");
}
