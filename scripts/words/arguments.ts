// Which arguments a message takes, and of what type. The message says so by how it uses each.

import type { Expression, Message, Pattern, Placeable } from "@fluent/syntax";

/** The functions that a message can call, and the types that they take. Those with a capital are in the bindings. */
export const FUNCTIONS: Readonly<Partial<Record<string, readonly string[]>>> = {
  NUMBER: ["number"],
  DIGITS: ["number"],
  ORDINAL: ["number"],
  ORDINAL_FORM: ["number"],
  MONEY: ["Money", "Currency"],
  MULTIPLIER: ["Hundredths"],
  DURATION: ["Span"],
  DATETIME: ["Instant"],
  PERSON: ["Person"],
  SEAT: ["Seat"],
  SETTING: ["Setting"],
  SETTINGS: ["Setting[]"],
  REASON: ["MoveReason"],
};

export interface Use {
  name: string;
  type: string;
  /** As opposed to choosing a variant. */
  isShown: boolean;
}

/** Throws at anything that the windows or the Rust side would get wrong without a word. */
export function usesOf({ value, attributes }: Message): Use[] {
  if (!value || attributes.length > 0) throw new Error("attributes are never read");
  return inPattern(value);
}

function inPattern({ elements }: Pattern): Use[] {
  return elements.flatMap((element) => (element.type === "Placeable" ? inExpression(element, "string", true) : []));
}

/** `type` is what a bare argument in this position would be. */
function inExpression(expression: Expression | Placeable, type: string, isShown: boolean): Use[] {
  switch (expression.type) {
    case "VariableReference":
      return [{ name: expression.id.name, type, isShown }];
    case "Placeable":
      return inExpression(expression.expression, type, isShown);
    case "SelectExpression":
      return [
        ...inExpression(expression.selector, "number", false),
        ...expression.variants.flatMap(({ value }) => inPattern(value)),
      ];
    case "FunctionReference": {
      const { name } = expression.id;
      const { positional, named } = expression.arguments;
      const types = FUNCTIONS[name];
      if (!types) throw new Error(`there is no function ${name}`);
      if (positional.length !== types.length || named.length > 0) throw new Error(`${name} takes ${types.join(", ")}`);
      if (isShown === (name === "ORDINAL_FORM"))
        throw new Error("a variant is chosen by a bare number or ORDINAL_FORM");
      return positional.flatMap((argument, index) => inExpression(argument, types[index] ?? "", isShown));
    }
    case "MessageReference":
      throw new Error("a message cannot hold another, but it can hold a term of its own file");
    default:
      return [];
  }
}
