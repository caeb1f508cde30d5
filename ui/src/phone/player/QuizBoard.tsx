import type { QuizPhoneView } from "../../bindings";
import { classes } from "../../kit/classes";
import { Digits } from "../../kit/Digits";
import { useLocale } from "../../kit/locale";
import { stars } from "../../kit/quiz/tiles";
import { Message, Page } from "../common/Page";
import common from "../common/phone.module.css";
import { stageOf } from "../common/stage";
import { NamePicker } from "./NamePicker";
import { Row } from "./PagedRows";
import styles from "./player.module.css";
import type { GamePageProps } from "./props";

export function QuizBoard({ frame, game, header, me, isOffline, onPick }: GamePageProps<QuizPhoneView>) {
  const locale = useLocale();
  const { t } = locale;
  const { time_left, ahead, contenders, teams } = game;
  const stage = stageOf(game, locale);
  return (
    <Page header={header} isOffline={isOffline}>
      {stage && (
        <h2 className={classes(common.card, styles.stage)}>
          <span>{stage}</span>
          {time_left && (
            <span role="timer">
              <Digits countdown={time_left} ahead={ahead} />
            </span>
          )}
        </h2>
      )}
      {contenders.length === 0 && <Message>{t("phone.no_players")}</Message>}
      <ol className={common.rows}>
        {teams.map(({ number, name, face, state }) => (
          <Row
            key={`team ${number}`}
            end={
              <span className={styles.score} data-state={state}>
                <small>{face.detail}</small>
                <b>{face.main}</b>
              </span>
            }
          >
            <b>{name}</b>
            <small>{t("phone.team")}</small>
          </Row>
        ))}
        {contenders.map(({ person, affiliation, face, score, sets_won, state, qualifies }) => (
          <Row
            key={person.id}
            isCurrent={person.id === me?.id}
            end={
              <span className={styles.score} data-state={qualifies ? "win" : state}>
                <small>
                  {stars(sets_won)} {face.detail}
                </small>{" "}
                <b>{score === null ? face.main : t("common.paper_points", { points: score })}</b>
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
