// A projector, and rounds of made-up players to put on it.

import { openRound } from "../../tests/harness/quiz-round";
import { project } from "../../tests/projector/tournament";
import type { Contest, QuizCommand } from "../../ui/src/bindings";
import type { RoundTemplate } from "../../ui/src/kit/gameTypes";
import type { Tour } from "./tour";

const FIELDS = {
  en: {
    names:
      "Ada Okafor,Mateo Rossi,Hana Novak,Jonas Berg,Priya Nair,Tom Whelan,Lena Fischer,Ken Takeda,Rita Almeida,Luc Moreau,Omar Haddad,Ines Duarte",
    clubs: ["Northgate", "Southbank"],
  },
  ja: {
    names:
      "髙橋 葵,佐藤 蓮,鈴木 陽菜,田中 湊,伊藤 結衣,渡辺 大和,山﨑 凛,齋藤 悠真,長谷川 さくら,小林 樹,中村 芽依,加藤 朝陽",
    clubs: ["東雲高校", "若葉大学"],
  },
};

export async function openHall({ app, desk, language }: Tour) {
  const names = FIELDS[language].names.split(",");
  const list = [
    "Name\tClub\tScore",
    ...names.map((name, index) => `${name}\t${FIELDS[language].clubs[index < 5 ? 0 : 1]}\t`),
  ];
  const templates = await desk.invoke<RoundTemplate[]>("quiz_templates");
  // Pasted marks are the shortest way to give players their affiliations.
  const paper = await desk.invoke<number>("create_quiz", {
    name: "1R",
    settings: templates.find((it) => !it.settings.format)!.settings,
  });
  await desk.invoke("paste_marks", {
    game: paper,
    pasted: list.map((row, index) => (index === 0 ? row : `${row}${50 - index}`)).join("\n"),
  });
  await desk.invoke("open_projector", { game: null });
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);

  /** Opens a built-in template's round on the desk and the projector. */
  async function open(template: string, count: number) {
    const { settings } = templates.find((it) => it.kind === "built_in" && it.template === template)!;
    const game = await openRound(desk, "2R", settings, names.slice(0, count));
    const { players } = (await desk.invoke<Contest>("contest_of", { game })).rounds[0].listing;
    await project(app, [{ game }]);
    const play = (command: QuizCommand) => desk.invoke("play", { game, command });

    /** Words such as `Ao*3 Bx - 13`: answers by seat, a through and a panel. */
    async function score(words: string) {
      for (const [word, times = "1"] of words.split(" ").map((it) => it.split("*"))) {
        const answer = { op: word[1] === "o" ? "correct" : "wrong", player: players[word.charCodeAt(0) - 65] } as const;
        const command: QuizCommand =
          word === "-" ? { op: "through" } : /^\d/.test(word) ? { op: "panel", panel: Number(word) } : answer;
        for (let time = 0; time < Number(times); time++) await play(command);
      }
    }
    return { game, players, play, score };
  }
  return { projector, open };
}
