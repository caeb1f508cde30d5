import { useCallback, useEffect, useState } from "react";
import type { ReactNode } from "react";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { ImportContext } from "./context";
import type { ImportRequest } from "./context";
import { ImportDialog } from "./ImportDialog";

declare global {
  interface WindowEventMap {
    /** From the shell, with the files' paths. */
    "files-dropped": CustomEvent<string[]>;
  }
}

/** Lets any screen open an import, and opens one when a file is dropped on the desk. */
export function Importer({ children }: { children: ReactNode }) {
  const { t } = useLocale();
  const { notify } = useDesk();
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

  useEffect(() => {
    function onDrop({ detail: [path, another] }: CustomEvent<string[]>) {
      if (another) notify({ tone: "failure", text: t("imports.one_file") });
      else if (path) open({ source: { kind: "file", path } });
    }
    window.addEventListener("files-dropped", onDrop);
    return () => window.removeEventListener("files-dropped", onDrop);
  }, [notify, open, t]);

  return (
    <ImportContext value={open}>
      {children}
      {opened && <ImportDialog key={opened.serial} request={opened.request} onClose={() => setOpened(null)} />}
    </ImportContext>
  );
}
