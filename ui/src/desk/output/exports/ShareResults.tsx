import { Copy, ImageDown } from "lucide-react";
import { commands } from "../../../bindings";
import type { GameId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { chatText } from "./chatText";
import styles from "./exports.module.css";
import { drawResults } from "./picture";

function sharedResults(game: GameId, locale: Locale) {
  async function queryFn() {
    const summary = await commands.resultsSummary(game, locale.language);
    return { text: chatText(summary, locale), picture: await drawResults(summary, locale) };
  }
  return { queryKey: ["sharedResults", game, locale.language], queryFn };
}

/** The results as a picture and as text, each shown as it will be sent. */
export function ShareResults({ game, onDone }: { game: GameId; onDone: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt, notify } = useDesk();
  const shared = useClubQuery(sharedResults(game, locale));
  if (!shared) return null;
  const { text, picture } = shared;

  // The text is ready beforehand, since a webview allows copying only within the click itself.
  function copy() {
    navigator.clipboard.writeText(text).then(
      () => {
        notify({ tone: "done", text: t("exports.copied") });
        onDone();
      },
      () => notify({ tone: "failure", text: t("exports.copy_failed") }),
    );
  }

  async function savePicture() {
    const path = await commands.saveResultsPicture(game, picture.slice(picture.indexOf(",") + 1));
    if (!path) return;
    notify({ tone: "done", text: t("exports.picture_saved"), detail: path });
    onDone();
  }

  return (
    <>
      <section className={styles.text}>
        <textarea readOnly aria-label={t("exports.text")} value={text} />
        <Button icon={Copy} onClick={copy}>
          {t("exports.copy")}
        </Button>
      </section>
      <section className={styles.picture}>
        <img src={picture} alt={t("exports.picture")} />
        <Button icon={ImageDown} onClick={() => void attempt(savePicture)}>
          {t("exports.save_picture")}
        </Button>
      </section>
    </>
  );
}
