// The Fluent files of locales/. They are kept as text and parsed on first use: a window needs a few of one language.

import { FluentBundle, FluentResource, FluentType } from "@fluent/bundle";
import type { FluentFunction, FluentVariable } from "@fluent/bundle";
import type { Language } from "../../bindings";
import type { Functions } from "./keys";

/** By paths such as `./en/projector_poker.ftl`. A player's page needs only these, and the others import everyCatalogue.ts. */
export const sources = import.meta.glob<string>(
  "./*/{common,language,phone,projector_poker,projector_tournament}.ftl",
  {
    base: "../../../../locales",
    query: "?raw",
    import: "default",
    eager: true,
  },
);

/** One for each folder, in the order of their tags. */
export const LANGUAGES: Language[] = [
  ...new Set(Object.keys(sources).flatMap((path) => path.split("/")[1] ?? [])),
].sort();

/** An object or a list on its way to a function. Fluent itself takes only text and numbers. */
class Structured extends FluentType<unknown> {
  override toString() {
    return JSON.stringify(this.value);
  }
}

const toFluent = (fact: unknown): FluentVariable =>
  typeof fact === "string" || typeof fact === "number" ? fact : new Structured(fact);

/** The checks of the catalogues see to it that a function is handed the types that it takes. */
function toFluentFunction(body: (...values: never[]) => string): FluentFunction {
  return (values) => body(...values.map((value) => value.valueOf() as never));
}

/** Returns a function that words any key. The checks rule out a missing message or argument, which shows as its name. */
export function openCatalogues(language: Language, functions: Partial<Functions> = {}) {
  const options = {
    functions: Object.fromEntries(Object.entries(functions).map(([name, body]) => [name, toFluentFunction(body)])),
    // Otherwise each argument is wrapped in invisible direction marks, which would end up in names and in copied text.
    useIsolating: false,
  };
  const bundles = new Map<string, FluentBundle>();

  function bundleOf(file: string) {
    let bundle = bundles.get(file);
    if (!bundle) {
      bundle = new FluentBundle(language, options);
      bundle.addResource(new FluentResource(sources[`./${language}/${file}.ftl`] ?? ""));
      bundles.set(file, bundle);
    }
    return bundle;
  }

  return (key: string, facts: object = {}): string => {
    const [file = "", id = ""] = key.split(".");
    const bundle = bundleOf(file);
    const pattern = bundle.getMessage(id)?.value ?? key;
    const variables = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, toFluent(fact)]));
    return bundle.formatPattern(pattern, variables, []);
  };
}
