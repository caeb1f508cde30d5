// A league of eleven nights, from its creation to the projector.

import { Tournament } from "../../tests/projector/tournament";
import type { Page, SeatedPerson } from "../../ui/src/bindings";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const WORDS = {
  en: { season: "Spring League", night: (number: number) => `Friday, week ${number}` },
  ja: { season: "春季リーグ", night: (number: number) => `金曜トーナメント 第${number}週` },
};
const NIGHTS = 11;

export async function seasons({ app, desk, language, t, isFull, shoot, shootSheet, visit }: Tour) {
  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const seated = await desk.invoke<Page<SeatedPerson>>("seat_list", { game: 1, slice: { offset: 0, limit: 14 } });
  const names = [...(isFull ? [LONG_NAMES[language]] : []), ...seated.rows.map(({ person }) => person.name)];
  await desk.click(t("desk.home"));

  await visit("seasons-none", t("seasons.title"));
  await desk.click(t("seasons.new"));
  await desk.fill(t("desk.name"), WORDS[language].season);
  await shoot("season-new");
  await desk.click(t("seasons.takes_mtt"));
  await desk.click(t("seasons.create"));
  await desk.sees(t("seasons.no_standings"));
  await shoot("season-empty");
  await desk.click(t("desk.projector"));
  const projector = await app.projector();
  await app.resize(projector, "Gyoji 1", 1280, 720);
  await shoot("projector-season-empty", projector);

  for (let number = 1; number <= NIGHTS; number++) {
    const night = await Tournament.create(app, WORDS[language].night(number), { table_size: 10, final_table_size: 10 });
    // Another field and another order each night.
    const luck = (index: number) => ((index + 1) * (number + 2) ** 3) % 17;
    const field = names.map((name, index) => ({ name, luck: luck(index) })).sort((a, b) => a.luck - b.luck);
    const order = field.slice(0, 9).map(({ name }) => name);
    await night.register(order);
    await night.play({ op: "start" });
    const entrants = await night.stillIn();
    for (const name of order.slice(1).reverse()) await night.bust(entrants.find((it) => it.person.name === name)!);
  }
  await Tournament.create(app, WORDS[language].night(NIGHTS + 1));

  await desk.click(t("seasons.tab_settings"));
  await desk.fill(t("seasons.taking_part"), "2");
  await desk.fill(t("seasons.best"), "6");
  await desk.press("Enter");
  await shoot("season-settings");
  if (isFull) await visit("season-formula", t("seasons.formula_logarithm"));
  await visit("season-games", t("seasons.tab_games"));
  await visit("season", t("seasons.tab_standings"));
  await visit("season-scores", names[0]);
  await visit("season-projectors", t("desk.projectors_open", { count: 1 }));
  await projector.sees(t("projector_poker.page", { page: 2, pages: 2 }));
  await projector.sees(t("projector_poker.page", { page: 1, pages: 2 }));
  await shoot("projector-season", projector);
  await shootSheet("sheet-season", { kind: "season", season: 1 });
  await visit("season-another", t("seasons.new"));
  await desk.click(t("seasons.tab_games"));
  for (const number of [1, 2]) await desk.click(t("seasons.game_taken", { name: WORDS[language].night(number) }));
  await desk.click(t("seasons.add_all", { count: 2 }));
  await shoot("season-added");
  await desk.invoke("show_game", { game: 2 });
  await visit("season-from-results", t("seasons.in_seasons", { count: 1 }));
}
