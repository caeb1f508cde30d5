// The board in the middle of a round, for every format that one player plays alone.

import { openHall } from "./quiz-hall";
import type { Tour } from "./tour";

const ROUNDS: [template: string, players: number, answers: string][] = [
  ["right_wrong", 12, "Ao*6 Bx*2 Bo*3 Cx*3 Do*6 Dx*2 Eo Fx"],
  ["streak", 12, "Bx Bo Cx*2 Do Eo Ao*2"],
  ["up_down", 5, "Ao*9 Bo*4 Bx Bo Co*3"],
  ["n_by_n", 5, "Ao*8 Ax Bo*4 Bx*3 Co"],
  ["freeze", 5, "Bx Ao*4 Bx Co"],
  ["divide", 5, "Ao*8 Bo*5 Bx*2 Co"],
  ["counter", 6, "Ao*4 Bx*2 Co Cx"],
  ["new_york", 6, "Ao*9 Bx*2 Co*3"],
  ["rest", 6, "Ao*6 Co*2 Bx -"],
  ["backstream", 6, "Ao*5 Bx*3 Cx*4 Do Dx"],
  ["survival", 8, "Ao*4 Bx*5 Cx*4 Do"],
  ["square", 5, "Ao*7 Bo*3 Co"],
  ["variables", 5, "Ao*3 Bo Bx Co*5 Eo*2"],
  ["z", 5, "Ao*3 Bo Bx Ao Ax Cx"],
];

export async function quizFormats(tour: Tour) {
  const { projector, open } = await openHall(tour);
  for (const [template, count, answers] of tour.isFull ? ROUNDS : []) {
    const { players, play, score } = await open(template, count);
    if (template === "variables")
      for (const [seat, player] of players.entries()) await play({ op: "choose", player, number: 1 + 2 * seat });
    await play({ op: "start" });
    await score(`${answers} -`);
    await tour.shoot(`board-${template}`, projector, 300);
  }
}
