// A restore ends by reloading the desk, so that no list or picture of the replaced club outlives it.

import { useEffect, useRef, useState } from "react";
import { commands } from "../../../bindings";
import type { Contents, Restored } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";

const ACROSS_THE_RELOAD = "restored";
/** A club's own `gyoji.sqlite` can be opened too, as from a computer that no longer starts. */
const CLUB_FILES = ["gyoji", "sqlite"];

export interface Restore {
  /** Show `LongWork` meanwhile. */
  isBusy: boolean;
  /** With `null`, the club starts afresh. */
  from: (path: string | null) => void;
  fromChosenFile: () => void;
}

export function useRestore(report: (error: unknown) => void): Restore {
  const [isBusy, setBusy] = useState(false);

  async function restore(path: string | null) {
    if (isBusy) return;
    setBusy(true);
    try {
      sessionStorage.setItem(ACROSS_THE_RELOAD, JSON.stringify(await commands.restore(path)));
      location.reload();
    } catch (error) {
      setBusy(false);
      report(error);
    }
  }

  async function restoreChosen() {
    const path = await commands.chooseFile(CLUB_FILES);
    if (path !== null) await restore(path);
  }

  return { isBusy, from: (path) => void restore(path), fromChosenFile: () => void restoreChosen().catch(report) };
}

/** After the reload, says what was restored and offers to undo it. Returns whether that is under way. */
export function useRestoredNotice(): boolean {
  const locale = useLocale();
  const { notify, report } = useDesk();
  const { isBusy, from } = useRestore(report);
  // Read only on the first render, or the page that is about to reload would consume the message.
  const untold = useRef(sessionStorage.getItem(ACROSS_THE_RELOAD));
  useEffect(() => {
    const stored = untold.current;
    if (stored === null) return;
    untold.current = null;
    sessionStorage.removeItem(ACROSS_THE_RELOAD);
    const { t } = locale;
    const { contents, replaced } = JSON.parse(stored) as Restored;
    const text = t("backups.restored", { contents: describeContents(contents, locale) });
    if (replaced.kind === "backup") {
      const action = { label: t("backups.undo"), run: () => from(replaced.path) };
      notify({ tone: "done", text, detail: t("backups.replaced_kept"), action });
    } else if (replaced.kind === "damaged") {
      notify({ tone: "warning", text, detail: t("backups.damaged_kept", { path: replaced.path }) });
    } else {
      notify({ tone: "done", text });
    }
  });
  return isBusy;
}

export function describeContents({ players, games }: Contents, { t }: Locale): string {
  return t("backups.contents", {
    players: t("backups.count_players", { count: players }),
    games: t("backups.count_games", { count: games }),
  });
}
