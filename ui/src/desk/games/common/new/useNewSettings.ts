import { useMemo, useState } from "react";
import type { Preferences, GameKind } from "../../../../bindings";

import { useDesk } from "../../../shell/context";
import { changedFrom } from "../../../shell/editing/edits";
import { useUsualCurrency } from "../../../shell/useUsualCurrency";
import { inCurrency } from "./currency";
import type { Priced } from "./currency";
import { idOf } from "./templates";
import type { AnyTemplate } from "./templates";
import { forgetForm, useKept } from "./useKept";

/** These are in plain view, so the form need not point out that it has kept them. */
const ON_THE_FORM = ["buy_in", "currency", "rated"];

export interface Templates<Kind> {
  game: GameKind;
  templates: Kind[];
  first: Kind;
  /** For a dialog, whose changes are forgotten when it is closed. */
  isPassing?: boolean;
}

/** The settings of a game that is being made: a template, with the director's own changes laid over it. */
export function useNewSettings<Kind extends AnyTemplate>({ game, templates, first, isPassing }: Templates<Kind>) {
  type Settings = Kind["settings"];

  const { frame, prefer } = useDesk();
  const { rated, templates: lastUsed } = frame.preferences;
  const currency = useUsualCurrency();
  const [id, setId] = useKept(isPassing ? null : game, "template", lastUsed?.[game] ?? null);
  const [edits, setEdits] = useKept<Partial<Settings>>(isPassing ? null : game, "edits", {});
  const hasFoldedEdits = Object.keys(edits).some((name) => !ON_THE_FORM.includes(name));
  const [saysEditsAreKept, sayEditsAreKept] = useState(hasFoldedEdits);

  const chosen = templates.find((template) => idOf(template) === id) ?? first;
  const settings = useMemo((): Settings => {
    const own: AnyTemplate["settings"] = chosen.settings;
    if (!("currency" in own)) return { ...own, ...edits };
    // A built-in template has no price of its own.
    const usual = chosen.kind === "saved" ? own.currency : currency;
    const priced = inCurrency(own, (edits as Partial<Priced>).currency ?? usual);
    return { ...priced, ...("rated" in own && { rated: own.rated ?? rated ?? null }), ...edits };
  }, [chosen, edits, currency, rated]);

  /** Amounts stay in the currency that they were typed in. */
  function change(changed: Settings, typedBuyIn = false) {
    const price = "currency" in changed && {
      currency: changed.currency,
      ...(typedBuyIn && { buy_in: changed.buy_in }),
    };
    const others = changedFrom(settings, changed);
    // A change of currency converts the template's buy-in, which must not count as typing one.
    if (isPriceBlank && "buy_in" in others) delete others.buy_in;
    setEdits({ ...edits, ...others, ...price });
  }

  function choose(template: Kind) {
    setId(idOf(template));
    sayEditsAreKept(hasFoldedEdits || (template.kind === "saved" && "buy_in" in edits));
  }

  function dropEdits() {
    const kept = Object.entries(edits).filter(([name]) => chosen.kind !== "saved" && ON_THE_FORM.includes(name));
    setEdits(Object.fromEntries(kept) as Partial<Settings>);
    sayEditsAreKept(false);
  }

  /** Stores the template and the currency as the next form's defaults. */
  function remember() {
    const own: AnyTemplate["settings"] = settings;
    const choices: Partial<Preferences> = {
      templates: { mtt: null, sng: null, quiz: null, ...lastUsed, [game]: idOf(chosen) },
      ...("currency" in own && { currency: own.currency }),
      ...("rated" in own && "rated" in edits && { rated: own.rated }),
    };
    prefer(choices);
    if (!isPassing) forgetForm(game);
  }

  // A buy-in is asked for, so that nobody runs a freeroll by accident.
  const isPriceBlank = chosen.kind !== "saved" && !("buy_in" in edits);
  return {
    settings,
    change,
    remember,
    price: { settings, blank: isPriceBlank, onChange: change },
    cards: { game, templates, chosen, onChoose: choose, onDropEdits: saysEditsAreKept ? dropEdits : undefined },
  };
}
