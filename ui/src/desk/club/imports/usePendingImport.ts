import { useEffect, useState } from "react";
import { commands } from "../../../bindings";
import type { PendingImportView, Explained, ImportSource, ListChoices } from "../../../bindings";
import { explain } from "../../../kit/failure";

export interface Asked {
  source: ImportSource;
  choices: ListChoices;
}

interface Answer {
  to: Asked;
  view: PendingImportView | null;
  failure: Explained | null;
}

/** The host holds one list at a time. Calls are queued, so that it ends up with the one that was asked for last. */
let queue: Promise<unknown> = Promise.resolve();

/** Has the core read the list, and again whenever `asked` changes. The last view stays up meanwhile. */
export function usePendingImport(asked: Asked | null) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (!asked) return undefined;
    let isWanted = true;
    const read = () =>
      commands.readList(asked.source, asked.choices).then(
        (view) => ({ view, failure: null }),
        (error: unknown) => ({ view: null, failure: explain(error) }),
      );
    queue = queue.then(async () => {
      const result = isWanted && (await read());
      if (isWanted && result) setAnswer({ to: asked, ...result });
    });
    return () => {
      isWanted = false;
    };
  }, [asked]);
  useEffect(
    () => () => {
      queue = queue.then(commands.closeList).catch(() => undefined);
    },
    [],
  );
  const isReading = asked !== null && answer?.to !== asked;
  return { view: answer?.view ?? null, failure: isReading ? null : (answer?.failure ?? null), isReading };
}
