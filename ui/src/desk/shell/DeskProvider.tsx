import { useCallback, useEffect, useMemo, useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../bindings";
import type { DeskFrame, Explained } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { describeFailure } from "../../kit/wording";
import { Button } from "../widgets/Button";
import { Dialog, DialogActions } from "../widgets/Dialog";
import { FailureContext } from "../widgets/FailureContext";
import { DeskContext } from "./context";
import type { DeskServices, Notice, Question } from "./context";
import { holdUntilDone } from "./keys/doublePress";
import { NoticeBar } from "./NoticeBar";
import styles from "./question.module.css";

const NOTICE_MS = 7000;

interface OpenQuestion extends Question<unknown> {
  choose: (index: number | null) => void;
}

export function DeskProvider({ frame, stale, children }: { frame: DeskFrame; stale: boolean; children: ReactNode }) {
  const locale = useLocale();
  const [notice, notify] = useState<Notice | null>(null);
  const [question, setQuestion] = useState<OpenQuestion | null>(null);
  const currency = frame.game?.kind === "poker" ? frame.game.desk.room.currency : "POINTS";

  // A warning or a failure stays until it is dismissed, or the next thing is done.
  useEffect(() => {
    if (notice?.tone !== "done") return undefined;
    const timer = window.setTimeout(() => notify(null), NOTICE_MS);
    return () => window.clearTimeout(timer);
  }, [notice]);

  const describe = useCallback((failure: Explained) => describeFailure(failure, locale, currency), [locale, currency]);
  const report = useCallback(
    (error: unknown) => notify({ tone: "failure", text: describe(explain(error)) }),
    [describe],
  );

  const services = useMemo<DeskServices>(() => {
    const attempt = (call: () => Promise<unknown>) => {
      notify(null);
      return holdUntilDone(call(), "form, button").then(
        () => true,
        (error: unknown) => {
          report(error);
          return false;
        },
      );
    };
    return {
      frame,
      notice,
      notify,
      report,
      describe,
      attempt,
      ask: (asked) =>
        new Promise((resolve) => {
          const choose = (index: number | null) => {
            setQuestion(null);
            resolve(index === null ? null : (asked.answers[index]?.value ?? null));
          };
          setQuestion({ ...asked, choose });
        }),
      prefer: (change) => void commands.setPreferences({ ...frame.preferences, ...change }).catch(report),
    };
  }, [frame, notice, report, describe]);

  const trouble = stale
    ? locale.t(frame.device === null ? "desk.stale" : "phone.offline")
    : frame.failure && describe(frame.failure);
  return (
    <DeskContext value={services}>
      <FailureContext value={notice?.tone === "failure" ? notice : null}>
        {children}
        {trouble ? (
          <NoticeBar notice={{ tone: "failure", text: trouble }} />
        ) : (
          notice && <NoticeBar notice={notice} onDismiss={() => notify(null)} />
        )}
        {question && (
          <Dialog title={question.title} onClose={() => question.choose(null)}>
            <p>{question.text}</p>
            {question.answers.some(({ leadsTo }) => leadsTo) && (
              <dl className={styles.consequences}>
                {question.answers.map(({ label, leadsTo }) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>{leadsTo}</dd>
                  </div>
                ))}
              </dl>
            )}
            <DialogActions>
              <Button data-autofocus onClick={() => question.choose(null)}>
                {locale.t("desk.go_back")}
              </Button>
              {question.answers.map(({ label, primary }, index) => (
                <Button key={label} tone={primary ? "primary" : "plain"} onClick={() => question.choose(index)}>
                  {label}
                </Button>
              ))}
            </DialogActions>
          </Dialog>
        )}
      </FailureContext>
    </DeskContext>
  );
}
