// A club with its own look: on the desk, on the projector and on paper.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tournament } from "../../tests/projector/tournament";
import type { Page, SeatedPerson } from "../../ui/src/bindings";
import { LONG_NAMES } from "./tour";
import type { Tour } from "./tour";

const CLUBS = {
  en: { club: "Harbour Lights Poker Club", name: "Winter Championship", currency: "USD" },
  ja: { club: "港北ポーカー倶楽部", name: "冬季選手権", currency: "JPY" },
} as const;

/** Runs in the window, and gives a PNG in base 64. */
function draw(role: "logo" | "background") {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = role === "logo" ? [400, 400] : [1280, 720];
  const pen = canvas.getContext("2d")!;
  const disc = (x: number, y: number, radius: number, colour: string) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  if (role === "logo") {
    disc(200, 200, 196, "#0b6570");
    disc(200, 150, 72, "#f2c14e");
    [240, 280, 320].forEach((y, nth) => pen.clearRect(70 + 35 * nth, y, 260 - 70 * nth, 18));
  } else {
    disc(640, 360, 800, "#0c3644");
    for (let nth = 0; nth < 70; nth++)
      disc((nth * 487) % 1280, (nth * nth * 53) % 720, 25 + ((nth * 29) % 60), nth % 3 ? "#6fe0ff55" : "#ffd98a77");
  }
  return canvas.toDataURL().split(",")[1];
}

export async function paper({ app, desk, language, t, shootSheet, visit, open }: Tour) {
  const { club, name, currency } = CLUBS[language];

  // Borrow the demo night's made-up names.
  await desk.click(t("desk.card_demo"));
  await desk.sees(t("desk.needs"));
  const seated = await desk.invoke<Page<SeatedPerson>>("seat_list", { game: 1, slice: { offset: 0, limit: 11 } });
  await desk.click(t("desk.home"));

  await visit("look-plain", t("branding.title"));
  await desk.fill(t("branding.name"), club);
  await desk.click(t("branding.colour_teal"));
  for (const role of ["logo", "background"] as const) {
    const file = join(app.folder, `${role}.png`);
    writeFileSync(file, await desk.run(draw, role), "base64");
    await desk.invoke("set_brand_picture", { role, file });
  }
  await visit("look", t("branding.figure_stacks"));

  const night = await Tournament.create(app, name, {
    currency,
    fee: 500,
    bounty: { amount: 1000, progressive: false },
  });
  const printed = (sheet: "seat_cards" | "receipts" | "prize_list" | "certificates") =>
    shootSheet(`sheet-${sheet}`, { kind: "game", game: night.game, sheet });
  await night.register([LONG_NAMES[language], ...seated.rows.map(({ person }) => person.name)]);
  await night.play({ op: "start" });
  await desk.invoke("show_game", { game: night.game });
  await open(LONG_NAMES[language]);
  await visit("player-receipt");
  await printed("seat_cards");
  await printed("receipts");
  await night.playDownTo(1);
  await visit("print", t("desk.print"));
  await printed("prize_list");
  await printed("certificates");
}
