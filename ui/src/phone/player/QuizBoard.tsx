import type { QuizGlance } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { TimeLeft } from "../common/ClockCard";
import { Message, Page } from "../common/Page";
import common from "../common/phone.module.css";
import { NamePicker } from "./NamePicker";
import { Row } from "./PagedRows";
import styles from "./player.module.css";
import type { GamePageProps } from "./props";

export function QuizBoard({ frame, game, header, me, isOffline, onPick }: GamePageProps<QuizGlance>) {
  const { t } = useLocale();
  const { status, question, time_left, ahead, contenders } = game;
  const stage =
    status === "registering"
      ? t("phone.not_started")
      : status === "completed"
        ? t("phone.finished")
        : question > 0 && t("phone.question", { number: question });
  return (
    <Page header={header} isOffline={isOffline}>
      {stage && (
        <h2 className={classes(common.card, styles.stage)}>
          <span>{stage}</span>
          {time_left && (
            <span role="timer">
              <TimeLeft countdown={time_left} ahead={ahead} />
            </span>
          )}
        </h2>
      )}
      {contenders.length === 0 && <Message>{t("phone.no_players")}</Message>}
      <ol className={common.rows}>
        {contenders.map(({ person, affiliation, main_line, score_line, state, qualifies }) => (
          <Row
            key={person.id}
            isCurrent={person.id === me?.id}
            end={
              <span className={styles.score} data-state={qualifies ? "win" : state}>
                <small>{score_line}</small>
                <b>{main_line}</b>
              </span>
            }
          >
            <b>{person.name}</b>
            <small>{qualifies && state !== "win" ? t("phone.qualified") : affiliation}</small>
          </Row>
        ))}
      </ol>
      {me ? (
        <button type="button" className={classes(common.quiet, common.muted)} onClick={() => onPick(null)}>
          {t("phone.not_me")}
        </button>
      ) : (
        contenders.length > 0 && <NamePicker game={game.id} edition={frame.edition} onPick={onPick} />
      )}
    </Page>
  );
}
