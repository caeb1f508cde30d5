import { useCallback, useEffect, useEffectEvent, useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { ImportContext, NightsContext } from "./context";
import type { ImportRequest } from "./context";
import { ImportDialog } from "./ImportDialog";
import { NightsDialog } from "./nights/NightsDialog";

declare global {
  interface WindowEventMap {
    /** From the shell, with the files' paths. */
    "files-dropped": CustomEvent<string[]>;
  }
}

/** Lets any screen open an import, and opens one when a file is dropped on the desk. */
export function Importer({ children }: { children: ReactNode }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  const [nights, setNights] = useState<{ paths: string[]; serial: number } | null>(null);
  const openNights = useCallback(
    (paths: string[]) => setNights((last) => ({ paths, serial: (last?.serial ?? 0) + 1 })),
    [],
  );
  const [opened, setOpened] = useState<{ request: ImportRequest; serial: number } | null>(null);
  const open = useCallback(
    (request: ImportRequest) =>
      setOpened((last) => {
        // A file that is dropped while questions are being asked for is meant for the same round.
        const asked = last?.request.onQuestions && last.request;
        return { request: { ...asked, ...request }, serial: (last?.serial ?? 0) + 1 };
      }),
    [],
  );

  const onDrop = useEffectEvent(async (paths: string[]) => {
    const [path, another] = paths;
    // A file that is dropped on the import of nights is meant for it, whatever it holds.
    if (nights || (await commands.arePastNights(paths))) {
      setOpened(null);
      openNights(paths);
    } else if (another) notify({ tone: "failure", text: t("imports.one_file") });
    else if (path) open({ source: { kind: "file", path } });
  });

  useEffect(() => {
    const listener = ({ detail }: CustomEvent<string[]>) => void attempt(() => onDrop(detail));
    window.addEventListener("files-dropped", listener);
    return () => window.removeEventListener("files-dropped", listener);
  }, [attempt]);

  return (
    <ImportContext value={open}>
      <NightsContext value={openNights}>{children}</NightsContext>
      {nights && (
        <NightsDialog key={`nights ${nights.serial}`} dropped={nights.paths} onClose={() => setNights(null)} />
      )}
      {opened && <ImportDialog key={opened.serial} request={opened.request} onClose={() => setOpened(null)} />}
    </ImportContext>
  );
}
