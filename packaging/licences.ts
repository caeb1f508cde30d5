// Prints the licences of all that an installer carries: the fonts, the crates and the UI's packages.

import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Part {
  title: string;
  licence: string | null;
  texts: string[];
}

const output = (command: string) => execSync(command, { encoding: "utf8", maxBuffer: 2 ** 28 });

const textsIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice|unlicense)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").trim());

function fonts(): Part[] {
  return readdirSync("fonts").flatMap((file) => {
    const family = /^OFL-(.+)\.txt$/.exec(file)?.[1];
    if (!family) return [];
    return { title: `${family} (font)`, licence: "OFL-1.1", texts: [readFileSync(join("fonts", file), "utf8").trim()] };
  });
}

function crates(): Part[] {
  type Crate = Record<"name" | "version" | "manifest_path", string> & Record<"license" | "source", string | null>;
  const tree = output("cargo tree --locked --workspace --edges normal --prefix none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(output("cargo metadata --locked --format-version 1")) as { packages: Crate[] };
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((it) => ({
      title: `${it.name} ${it.version}`,
      licence: it.license,
      texts: textsIn(dirname(it.manifest_path)),
    }));
}

function packages(): Part[] {
  type Package = Record<"name" | "version" | "path" | "location", string> & { license?: string };
  return (JSON.parse(output("npm query .prod")) as Package[])
    .filter(({ location }) => location)
    .map((it) => ({ title: `${it.name} ${it.version}`, licence: it.license ?? null, texts: textsIn(it.path) }));
}

const parts = [...fonts(), ...packages(), ...crates()];
const unlicensed = parts.find(({ licence, texts }) => !licence && texts.length === 0);
if (unlicensed) throw new Error(`${unlicensed.title} states no licence`);

const usersOf = new Map<string, string[]>();
for (const { title, texts } of parts)
  for (const text of texts) usersOf.set(text, [...(usersOf.get(text) ?? []), title]);

const list = parts.map(({ title, licence }) => `${title}: ${licence ?? "see below"}`);
const sections = [...usersOf].map(([text, users]) => `${users.join(", ")}\n\n${text}`);
console.log(
  [`Gyoji includes these works, unchanged.\n\n${list.join("\n")}`, ...sections].join(`\n\n${"=".repeat(80)}\n`),
);
