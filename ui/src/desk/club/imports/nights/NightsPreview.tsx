import { useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../../bindings";
import type { Currency, NightsPlan, PersonChoice, SeasonsPlan, Slice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { defineQuery, queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { useClubQuery } from "../../../shell/useClubQuery";
import { usePagedQuery } from "../../../shell/usePagedQuery";
import { Fields, Select } from "../../../widgets/Field";
import { List } from "../../../widgets/List";
import { Tabs } from "../../../widgets/Tabs";
import { Hint } from "../../../widgets/Text";
import styles from "../imports.module.css";
import { Submit } from "../Submit";
import { useTakeBack } from "../useTakeBack";
import { NightList } from "./NightList";
import { PeopleList } from "./PeopleList";

const TABS = ["nights", "people", "left_out"] as const;
type Tab = (typeof TABS)[number];

/** The core holds the nights, so the request does not name them. `reading` tells one reading of them from the next. */
const previewed = defineQuery("previewedNights", async (_reading: number, plan: NightsPlan, tab: Tab, slice: Slice) => {
  const preview = await commands.previewNights(plan, slice);
  return { total: tab === "left_out" ? 0 : preview[tab].total, rows: [], preview };
});

interface Props {
  reading: number;
  currency: Currency;
  isReady: boolean;
  onDone: () => void;
  /** The fields that say how the files are read. */
  children: ReactNode;
}

/** The nights, who is matched with whom, and what is not carried over. */
export function NightsPreview({ reading, currency, isReady, onDone, children }: Props) {
  const { t, number } = useLocale();
  const { notify } = useDesk();
  const takeBack = useTakeBack();
  const [tab, setTab] = useState<Tab>("nights");
  const [plan, setPlan] = useState<NightsPlan>({ seasons: { kind: "as_named" }, choices: [] });
  const { page, pager } = usePagedQuery((slice) => previewed(reading, plan, tab, slice), 50);
  if (!page) return null;
  const { preview } = page;

  const choose = (key: string, choice: PersonChoice) =>
    setPlan({ ...plan, choices: [...plan.choices.filter(([other]) => other !== key), [key, choice]] });

  async function store() {
    const { id, nights, players } = await commands.importNights(plan);
    onDone();
    const action = id === null ? undefined : { label: t("imports.take_back"), run: () => void takeBack(id) };
    const detail = players > 0 ? t("past_nights.summary_players", { count: players }) : undefined;
    notify({
      tone: "done",
      text: t(nights > 0 ? "past_nights.imported" : "past_nights.imported_rest", { count: nights }),
      detail,
      action,
    });
  }

  const hasOnlyLists = preview.new_nights === 0 && preview.new_players + preview.new_question_sets > 0;
  const counts = (
    [
      ["nights", preview.new_nights],
      ["there", preview.already_there],
      ["refused", preview.refused],
      ["players", preview.new_players],
      ["matched", preview.matched],
      ["question_sets", preview.new_question_sets],
    ] as const
  ).flatMap(([what, count]) => (count > 0 ? t(`past_nights.summary_${what}`, { count }) : []));

  return (
    <>
      <Fields>
        {children}
        <SeasonsSelect
          named={preview.seasons}
          plan={plan.seasons}
          onChange={(seasons) => setPlan({ ...plan, seasons })}
        />
      </Fields>
      {preview.unsure > 0 && (
        <p className={styles.caution}>{t("past_nights.summary_unsure", { count: preview.unsure })}</p>
      )}
      <Tabs value={tab} options={TABS.map((it) => [it, t(`past_nights.tab_${it}`)])} onChange={setTab} />
      <div className={styles.rows}>
        {tab === "nights" && <NightList nights={preview.nights.rows} currency={currency} />}
        {tab === "people" && <PeopleList people={preview.people.rows} onChoose={choose} />}
        {tab === "left_out" && preview.left_out.length > 0 && (
          <List
            label={t("past_nights.tab_left_out")}
            rows={preview.left_out}
            keyOf={([what]) => what}
            columns={[
              { heading: t("past_nights.what"), fit: "main", cell: ([what]) => t(`past_nights.left_out_${what}`) },
              { heading: t("past_nights.nights"), fit: "figure", cell: ([, nights]) => number(nights) },
            ]}
          />
        )}
      </div>
      {tab === "left_out" && <Hint>{t("past_nights.never_carried")}</Hint>}
      <footer className={styles.foot}>
        <p aria-live="polite">{counts.join(" · ")}</p>
        {pager}
        <Submit
          label={t(hasOnlyLists ? "past_nights.import_rest" : "past_nights.import", { count: preview.new_nights })}
          disabled={!isReady || (preview.new_nights === 0 && !hasOnlyLists) || preview.unsure > 0}
          run={store}
        />
      </footer>
    </>
  );
}

/** `named` are the seasons that the saves name. */
function SeasonsSelect({
  named,
  plan,
  onChange,
}: {
  named: string[];
  plan: SeasonsPlan;
  onChange: (plan: SeasonsPlan) => void;
}) {
  const { t, list } = useLocale();
  const seasons = useClubQuery(queries.seasons()) ?? [];
  const options: [value: string, label: string][] = seasons.map(({ id, settings }) => [String(id), settings.name]);
  if (named.length > 0) options.unshift(["as_named", t("past_nights.seasons_as_named", { names: list(named) })]);
  if (options.length === 0) return null;
  const value = plan.kind === "into" ? String(plan.season) : named.length > 0 ? plan.kind : "none";
  return (
    <Select
      wide
      label={t("past_nights.seasons")}
      value={value}
      options={[...options, ["none", t("past_nights.seasons_none")]]}
      onChange={(it) =>
        onChange(it === "none" || it === "as_named" ? { kind: it } : { kind: "into", season: Number(it) })
      }
    />
  );
}
