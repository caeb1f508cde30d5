// The results as a picture, as wide as phones show one and as tall as its rows need.

import icon from "../../../../../icons/icon.svg";
import type { ResultsSummary, SummaryRow } from "../../../bindings";
import type { Locale } from "../../../kit/locale";
import { loadFonts, penOn } from "./pen";
import type { Pen, Type } from "./pen";

const MAX_ROWS = 16;

const WIDTH = 1080;
const MARGIN = 56;
const INSET = 28;
const [LEFT, RIGHT] = [MARGIN + INSET, WIDTH - MARGIN - INSET];
const GAP = 28;
const HEIGHTS = { head: 340, notice: 44, winner: 152, row: 92, foot: 124 };

const TITLE: Type = { size: 64, colour: "text", bold: true };
const SMALL: Type = { size: 24, colour: "muted" };
const FIGURE: Type = { size: 52, colour: "text", family: "figures" };
const NAME: Type = { size: 34, colour: "text", bold: true };
const PLACE: Type = { size: 38, colour: "muted", family: "figures", bold: true };
const DETAIL: Type = { size: 30, colour: "muted", family: "figures" };
const WON: Type = { size: 38, colour: "gold", family: "figures", bold: true };

const heightOf = (row: SummaryRow) => (row.is_winner ? HEIGHTS.winner : HEIGHTS.row);

/** A winner's line is larger. */
const typeIn = (row: SummaryRow, type: Type): Type => (row.is_winner ? { ...type, size: type.size * 1.35 } : type);

/** Resolves to a PNG's data URL. */
export async function drawResults(summary: ResultsSummary, { t }: Locale): Promise<string> {
  const rows = summary.rows.slice(0, MAX_ROWS);
  const more = summary.total_rows > rows.length && t("exports.and_more", { count: summary.total_rows - rows.length });
  const mark = Object.assign(new Image(), { src: icon });
  await Promise.all([mark.decode(), loadFonts(JSON.stringify([summary, more]))]);

  const top = HEIGHTS.head + summary.notices.length * HEIGHTS.notice;
  const bottom = rows.reduce((y, row) => y + heightOf(row), top);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: bottom + HEIGHTS.foot });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This window cannot draw");
  const pen = penOn(context);

  pen.box("ground", 0, 0, WIDTH, canvas.height);
  pen.box("accent", 0, 0, WIDTH, 16);
  drawHead(pen, summary);
  drawRows(pen, rows, top);
  if (more) pen.write(more, SMALL, LEFT, bottom + 70, WIDTH / 2);
  const signature = pen.write("Gyoji", DETAIL, RIGHT, bottom + 72, WIDTH, "right");
  context.drawImage(mark, RIGHT - signature - 56, bottom + 37, 48, 48);
  return canvas.toDataURL("image/png");
}

function drawHead(pen: Pen, { title, date, figures, notices }: ResultsSummary) {
  const room = RIGHT - LEFT;
  pen.write(date, { ...SMALL, size: 26, colour: "accent-text", bold: true }, LEFT, 90, room);
  pen.write(title, TITLE, LEFT, 168, room);
  let x = LEFT;
  for (const { label, value } of figures) {
    const widths = [pen.write(label, SMALL, x, 240, RIGHT - x), pen.write(value, FIGURE, x, 296, RIGHT - x)];
    x += Math.max(...widths) + 2 * GAP;
  }
  notices.forEach((notice, index) => {
    pen.write(notice, { ...SMALL, colour: "accent-text" }, LEFT, HEIGHTS.head + 12 + index * HEIGHTS.notice, room);
  });
}

function drawRows(pen: Pen, rows: SummaryRow[], top: number) {
  const widest = (field: "place" | "detail" | "won", type: Type, limit: number) =>
    Math.min(limit, Math.max(0, ...rows.map((row) => pen.measure(row[field], typeIn(row, type)))));
  const [places, details, winnings] = [
    widest("place", PLACE, 150),
    widest("detail", DETAIL, 190),
    widest("won", WON, 280),
  ];
  const [nameLeft, detailRight] = [LEFT + places + GAP, RIGHT - (winnings && winnings + GAP)];

  let y = top;
  for (const row of rows) {
    const [height, middle] = [heightOf(row), y + heightOf(row) / 2];
    const write = (text: string, type: Type, x: number, room: number, align?: CanvasTextAlign, rise = 0) =>
      pen.write(text, typeIn(row, type), x, middle + typeIn(row, type).size * 0.36 - rise, room, align);
    if (row.is_winner) {
      pen.box("gold", MARGIN, y + 4, WIDTH - 2 * MARGIN, height - 8, 16);
      pen.box("surface", MARGIN + 2, y + 6, WIDTH - 2 * MARGIN - 4, height - 12, 14);
    } else {
      pen.box("line", LEFT, y + height - 1, RIGHT - LEFT, 1);
    }
    write(row.place, row.is_winner ? { ...PLACE, colour: "gold" } : PLACE, LEFT, places);
    const won = write(row.won, WON, RIGHT, winnings, "right");
    write(row.detail, DETAIL, detailRight, details, "right");
    // A name may run on under columns that its own row leaves empty.
    const nameRoom = (row.detail ? detailRight - details : RIGHT - won) - GAP - nameLeft;
    write(row.name, NAME, nameLeft, nameRoom, "left", row.affiliation ? height * 0.13 : 0);
    write(row.affiliation, { ...SMALL, size: 20 }, nameLeft, nameRoom, "left", -height * 0.21);
    y += height;
  }
}
