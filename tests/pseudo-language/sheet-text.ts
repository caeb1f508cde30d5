// Has gyoji-cli write every PDF and spreadsheet that a club can give, and reads them back.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PSEUDO } from "../../scripts/words/pseudo";
import type { App } from "../harness/app";

const output = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8" });

export const pdfText = (file: string) => output("pdftotext", "-layout", file, "-");

/** The cells, and the name on the worksheet's tab. */
function xlsxText(file: string) {
  const xml = output("unzip", "-p", file, "xl/workbook.xml", "xl/worksheets/*.xml", "xl/*Strings.xml");
  const texts = [...xml.matchAll(/<t(?: [^>]*)?>([^<]*)|<sheet name="([^"]*)/g)].map(([, cell, tab]) => cell ?? tab);
  return texts.join("\n").replace(/&\w+;/g, " ");
}

const READERS = { pdf: pdfText, xlsx: xlsxText, csv: (file: string) => readFileSync(file, "utf8") };

/** A command with `ID` for a game's or a season's id, and the kind of file that it writes. */
export type Sheet = [command: string, format: keyof typeof READERS];

/** Taken from `--help`, so that a new sheet or list is checked without being named here. */
export function everySheet(app: App): Sheet[] {
  const [print, lists] = ["print", "export"].map((command) => app.cli([command, "--help"]));
  const names = (help: string, section: RegExp, name: RegExp) =>
    [...(section.exec(help)?.[1] ?? "").matchAll(name)].map(([, it]) => it);
  const values = (help: string) => names(help, /Possible values:\n(.*?)\n\n/s, /^ +- (\w+)/gm);
  const clubLists = names(lists, /Commands:\n(.*?)\n\n/s, /^ {2}(\w+)/gm).filter((name) => name !== "help");
  const pdfs = [...values(print).map((sheet) => `print ID ${sheet}`), "season print ID"];
  const spreadsheets = [
    ...values(lists).map((list) => `export ID ${list}`),
    ...clubLists.map((list) => (list === "season" ? "export season ID" : `export ${list}`)),
  ];
  return [
    ...pdfs.map((command): Sheet => [command, "pdf"]),
    ...spreadsheets.flatMap((command): Sheet[] => [
      [command, "csv"],
      [command, "xlsx"],
    ]),
  ];
}

/** Of games that differ only by a number in their names, the last stands for all. The app must be closed. */
export function gamesWorthPrinting(app: App): number[] {
  const games: { id: number; name: string; status: string }[] = JSON.parse(app.cli(["list"]));
  return [...new Map(games.map(({ id, name, status }) => [name.replace(/\d/g, "") + status, id])).values()];
}

/** `null` if the CLI refuses, as it does the cash sheet of a quiz. */
export function sheetText(app: App, [command, format]: Sheet, id: number): string | null {
  const file = join(app.folder, `sheet.${format}`);
  const options = ["--language", PSEUDO, ...(format === "pdf" ? [] : ["--format", format])];
  try {
    app.cli([...command.replace("ID", String(id)).split(" "), file, ...options]);
  } catch (error) {
    if ((error as { status: number }).status === 1) return null;
    throw error;
  }
  return READERS[format](file);
}
