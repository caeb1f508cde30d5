import { useEffect, useState } from "react";
import type { Explained } from "../../../bindings";
import { explain } from "../../../kit/failure";

/** Files that the host reads and then holds, while the director decides about them. */
export interface Holder<Asked, View> {
  read: (asked: Asked) => Promise<View>;
  close: () => Promise<unknown>;
}

/** The host holds one import at a time. Calls are queued, so that it ends up with the one that was asked for last. */
let queue: Promise<unknown> = Promise.resolve();

/** Has the core read the files, and again whenever `asked` changes. The last view stays up meanwhile. */
export function usePending<Asked, View>({ read, close }: Holder<Asked, View>, asked: Asked | null) {
  const [answer, setAnswer] = useState<{ to: Asked; view: View | null; failure: Explained | null } | null>(null);

  useEffect(() => {
    if (!asked) return undefined;
    let isWanted = true;
    const outcome = () =>
      read(asked).then(
        (view) => ({ view, failure: null }),
        (error: unknown) => ({ view: null, failure: explain(error) }),
      );
    queue = queue.then(async () => {
      const result = isWanted && (await outcome());
      if (isWanted && result) setAnswer({ to: asked, ...result });
    });
    return () => {
      isWanted = false;
    };
  }, [asked, read]);

  useEffect(
    () => () => {
      queue = queue.then(close).catch(() => undefined);
    },
    [close],
  );

  const isReading = asked !== null && answer?.to !== asked;
  return { view: answer?.view ?? null, failure: isReading ? null : (answer?.failure ?? null), isReading };
}
