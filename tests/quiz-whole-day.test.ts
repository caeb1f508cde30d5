// A contest in the style of abc, and an AQL match, played in Japanese at the desk of the built app.

import { expect, test } from "vitest";

import { Director } from "./harness/director";
import type { AppWindow } from "./harness/window";
import { namesOn } from "./projector/round";

const FAMILY =
  "青木 石川 上田 遠藤 岡田 加藤 木村 工藤 剣持 小林 佐藤 清水 鈴木 関口 曽根 田中 千葉 津田 寺田 戸田".split(" ");
const nameOf = (rank: number) => `${FAMILY[rank - 1]} 葵`;

async function launchInJapanese() {
  const director = await Director.launch();
  await director.desk.click("Preferences");
  await director.desk.click("日本語");
  await director.desk.sees("言語", "dialog");
  await director.desk.press("Escape");
  return director;
}

async function create(desk: AppWindow, template: string, name: string) {
  await desk.click("早押しクイズ");
  await desk.click("ほかの形式");
  await desk.click(template, "[aria-label=テンプレート]");
  await desk.fill("名前", name);
}

/** A digit is a correct answer from that seat, and `x` before it a miss. `*3` repeats either. */
async function score(desk: AppWindow, words: string) {
  for (const [word, times = "1"] of words.split(" ").map((it) => it.split("*"))) {
    for (let time = 0; time < Number(times); time++)
      await desk.press(...(word.startsWith("x") ? ["Shift", word[1]] : [word]));
  }
  await desk.untilIdle();
}

async function start(desk: AppWindow, round: string) {
  await desk.sees(round, "h1");
  await desk.click("ラウンド開始");
  await desk.sees("スルー");
}

async function goOnTo(desk: AppWindow, round: string) {
  await desk.click("次のラウンド");
  await desk.click(`「${round}」へ`);
}

test("a paper, its reveal, groups, courses, a time race and a final over sets lead to one champion", async () => {
  const director = await launchInJapanese();
  const { desk, app } = director;
  await create(desk, "ペーパー", "1R");
  await desk.click("通過人数と制限");
  await desk.fill("通過人数", "16");
  await desk.click("作成して");
  await desk.click("得点を貼り付け");
  await desk.type(FAMILY.map((_, index) => `${nameOf(index + 1)}\t${97 - index}`).join("\n"));
  await desk.click("得点を入力");
  await desk.click("プロジェクター");
  const projector = await app.projector();
  const named = (testId: string) =>
    expect.poll(() => namesOn(projector, `[data-testid=${testId}]`), { timeout: 20_000 });
  const shown = (testId: string) => expect.poll(() => projector.texts(`[data-testid=${testId}]`));

  // The room learns the result only as it is called.
  await desk.click("ラウンド終了");
  await desk.sees("未発表は残り16人");
  await projector.sees("上位16名通過");
  expect(await projector.text()).not.toMatch(/\d点/);
  await desk.click("次の1人を発表");
  await named("qualifier").toEqual([nameOf(1)]);
  await projector.sees("97点");
  await desk.click("全員を発表");
  await projector.sees("82点");
  expect(await projector.text()).not.toContain("81点");

  await desk.click("次のラウンド");
  await desk.choose("ルール", "right_wrong");
  await desk.choose("組分け", "in_turn");
  await desk.fill("勝ち抜け（正解数）", "1");
  await desk.fill("通過人数", "6");
  await desk.sees("2R 第2組", "dialog");
  await desk.click("ラウンドを作成");
  await projector.sees("まもなく出場者を発表します");
  await named("tile").toEqual([]);
  await start(desk, "2R 第1組");
  await shown("seed").toEqual([1, 3, 5, 7, 9, 11, 13, 15].map((rank) => `ペーパー${rank}位`));
  await score(desk, "1 2 3 4 5 6");
  await goOnTo(desk, "2R 第2組");
  await start(desk, "2R 第2組");
  await score(desk, "1 2 3 4 5 6");

  // The best in the paper asks for the second course, and the rest fill the places that are left.
  await desk.click("次のラウンド");
  await desk.choose("組分け", "courses");
  await desk.fill("通過人数", "5");
  await desk.fill(`${nameOf(1)}さんの希望コース`, "2 1");
  await desk.sees(`3R 10 up-down 6人 1位 ${nameOf(1)}`, "dialog");
  await desk.click("ラウンドを作成");
  await start(desk, "3R 10 by 10");
  await score(desk, "1*10 2 3 4 x6");
  await desk.click("ラウンド終了");
  await goOnTo(desk, "3R 10 up-down");
  await start(desk, "3R 10 up-down");
  await score(desk, "1*3 x6*2");
  await desk.click("結果", "nav");
  await desk.click(`除外 ${nameOf(11)}`);

  await desk.click("次のラウンド");
  await desk.choose("ルール", "time_race");
  await desk.fill("名前", "準決勝");
  await desk.sees("準決勝 9人", "dialog");
  await desk.click("ラウンドを作成");
  await start(desk, "準決勝");
  await score(desk, "1*3 2*3 x8 x9");
  await shown("main-line").toEqual(Array(9).fill("?"));
  await desk.click("セット終了");
  await projector.sees("プレーオフ");
  await score(desk, "2");
  await desk.click("第2セット開始");
  await score(desk, "x6 x7");
  await desk.click("セット終了");
  await desk.click("第3セット開始");
  await score(desk, "3");
  await desk.click("セット終了");
  await named("qualifier").toHaveLength(3);

  await desk.click("次のラウンド");
  await desk.choose("ルール", "first_to_three");
  await desk.sees("決勝 3人", "dialog");
  await desk.click("ラウンドを作成");
  await start(desk, "決勝");
  await named("tile").toHaveLength(3);
  const [, champion] = await namesOn(projector, "[data-testid=tile]");
  for (const [set, answers] of ["2*7", "x2*3 x3*3", "x1*3 x3*3"].entries()) {
    await score(desk, answers);
    await desk.click(`第${set + 2}セット開始`);
  }
  await shown("sets").toEqual(["★", "★★", ""]);
  await score(desk, "2*7");
  await named("qualifier").toEqual([champion]);
  await projector.sees("優勝");

  await desk.click("大会", "nav");
  await desk.click("大会の全結果を印刷");
  const sheet = (await director.readSheet()).join("\n");
  for (const part of [champion!, "2R 第2組", "3R 10 up-down", "準決勝", "3セット先取"]) expect(sheet).toContain(part);
}, 300_000);

test("an AQL match is won on the product of five slots", async () => {
  const { desk, app } = await launchInJapanese();
  await create(desk, "AQL", "第1試合");
  await desk.click("作成して");
  await desk.click("リストを貼り付け");
  await desk.type(FAMILY.slice(0, 10).join("\n"));
  await desk.click("10人");
  await desk.click("プロジェクター");
  const projector = await app.projector();
  await start(desk, "第1試合");

  await score(desk, "1*2 2*2 3 4*3 5 x6*2");
  await expect.poll(() => projector.texts("[data-testid=team]")).toEqual(["青木 144", "加藤 1"]);
  expect(await namesOn(projector, "[data-flag=barred]")).toEqual(["加藤"]);
  await score(desk, "3");
  await expect
    .poll(() => namesOn(projector, "[data-testid=qualifier]"), { timeout: 20_000 })
    .toEqual(FAMILY.slice(0, 5));
  await projector.sees("216pt");
});
