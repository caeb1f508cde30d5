// The pseudo-language: English written in Greek letters. Text in any other letters has not come from a catalogue.

import { Transformer } from "@fluent/syntax";
import type { Message, StringLiteral, TextElement } from "@fluent/syntax";
import type { Catalogues } from "./catalogues";

/** A private region of Greek, so the dates and the names of currencies that the system writes are in Greek too. */
export const PSEUDO = "el-XA";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβϊδεφγηιξκλμνοπθρστυϋωχψζ";

function inGreekLetters(text: string): string {
  const unaccented = text.normalize("NFD").replace(/\p{M}/gu, "");
  return unaccented.replace(/[a-z]/gi, (letter) => {
    const greek = GREEK.charAt(LATIN.indexOf(letter.toLowerCase()));
    return LATIN.includes(letter) ? greek : greek.toUpperCase();
  });
}

class ToPseudo extends Transformer {
  constructor(private readonly isShown: (id: string) => boolean) {
    super();
  }

  visitMessage(message: Message) {
    return this.isShown(message.id.name) ? this.genericVisit(message) : message;
  }

  visitTextElement(text: TextElement) {
    return Object.assign(text, { value: inGreekLetters(text.value) });
  }

  visitStringLiteral(literal: StringLiteral) {
    return Object.assign(literal, {
      value: literal.value.replace(/\\\w+|[^\\]+/g, (part) => (part.startsWith("\\") ? part : inGreekLetters(part))),
    });
  }
}

export function pseudoCatalogues(english: Catalogues): Catalogues {
  return new Map(
    [...english].map(([file, resource]) => {
      const copy = resource.clone();
      // The other values of language.ftl are read by the program.
      new ToPseudo((id) => file !== "language" || id === "name").visit(copy);
      return [file, copy];
    }),
  );
}

/** Each run of letters that are not Greek. */
export function unmarkedWords(text: string): string[] {
  return text.normalize("NFKC").match(/[^\P{L}\p{Script=Greek}]+/gu) ?? [];
}
