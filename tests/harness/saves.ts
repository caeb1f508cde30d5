// Invented saves of The Tournament Director.

import { writeFileSync } from "node:fs";

export interface SavedNight {
  title: string;
  league: string;
  /** Counted from the first Friday of 2026. */
  week: number;
  /** Best first. Each pays 20 and a fee of 2, and was knocked out by the next above them. */
  names: string[];
}

const [FIRST_FRIDAY, MINUTE, WEEK] = [Date.UTC(2026, 0, 2, 19), 60_000, 7 * 24 * 3_600_000];
const quoted = (text: string) => JSON.stringify(text);

/** The prizes are 70% and 30% of the pool. */
export function writeSave(path: string, { title, league, week, names }: SavedNight) {
  const start = FIRST_FRIDAY + week * WEEK;
  const players = names.map((name, index) => {
    const bust = `Time: ${start + (names.length - index) * 10 * MINUTE}, HitmanUUID: [${quoted(names[index - 1] ?? "")}]`;
    const out = index > 0 ? `, BustOut: new GameBustOut({${bust}})` : "";
    const entry = `new GameBuyin({Time: ${start}, Amount: 22, Rake: new PerPlayerRake([2]), Chips: 5000${out}})`;
    return `[${quoted(name)}, new GamePlayer({Name: new PlayerName({Nickname: ${quoted(name)}}), Buyins: [${entry}]})]`;
  });
  const prizes = [70, 30].map((percent, index) => {
    const paid = `CalculatedAmount: ${(names.length * 20 * percent) / 100}, AwardedToPlayers: [${quoted(names[index])}]`;
    return `new GamePrize({Type: 0, Recipient: ${index + 1}, AmountType: 0, Amount: ${percent}, ${paid}})`;
  });
  const tournament = [
    `UUID: "night-${week}", Title: ${quoted(title)}, LeagueName: ${quoted(league)}, StartTime: ${start}`,
    `Financials: new FinancialConfig({PointsForPlaying: new Formula({Text: "n - r + 1"})})`,
    `Players: new GamePlayers({Players: Map.from([${players.join(", ")}])})`,
    `Prizes: new GamePrizes({Prizes: [${prizes.join(", ")}]})`,
  ];
  writeFileSync(path, `{V: "3.7.2", T: new Tournament({${tournament.join(", ")}})}`);
}
