import { parse, serialize } from "@fluent/syntax";
import { expect, test } from "vitest";
import { pseudoCatalogues, unmarkedWords } from "./pseudo";

function inPseudo(file: string, text: string) {
  const [resource] = pseudoCatalogues(new Map([[file, parse(text, {})]])).values();
  return resource && serialize(resource, {});
}

test("text is marked, and names, arguments and variants stay as they are", () => {
  const message = (one: string, other: string, and: string) =>
    `seats =\n    { $count ->\n        [one] ${one}\n       *[other] { NUMBER($count) } ${other}\n    }{ "${and}\\u00A0" }\n`;
  expect(inPseudo("desk", message("A seat", "seats", " and"))).toBe(message("Α σεατ", "σεατσ", " ανδ"));
});

test("what the program reads of language.ftl is kept", () => {
  expect(inPseudo("language", "name = English\npaper = auto\n")).toBe("name = Ενγλιση\npaper = auto\n");
});

test("any other letter is found, even beside a marked word or a figure", () => {
  expect(unmarkedWords("Ταβλε 3, 12pt · σεατs 1位 $5 19:00 μ.μ.")).toEqual(["pt", "s", "位"]);
});
