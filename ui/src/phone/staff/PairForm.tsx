import { useState } from "react";
import { commands } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { staffToken } from "../../kit/remote/staff";
import { describeFailure } from "../../kit/wording";
import common from "../common/phone.module.css";
import styles from "./staff.module.css";

export function PairForm({ wasTurnedAway, onApplied }: { wasTurnedAway: boolean; onApplied: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const [code, setCode] = useState(location.hash.slice(1));
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState(wasTurnedAway ? t("phone.turned_away") : null);
  const [isSending, setSending] = useState(false);

  async function apply() {
    setSending(true);
    try {
      staffToken.set(await commands.applyToPair(code, name));
      history.replaceState(null, "", "/");
      onApplied();
    } catch (error) {
      setRefusal(describeFailure(explain(error), locale, "POINTS"));
      setSending(false);
    }
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void apply();
      }}
    >
      {refusal ? (
        <p role="alert" className={common.refused}>
          {refusal}
        </p>
      ) : (
        !location.hash && <p>{t("phone.pair_text")}</p>
      )}
      <label className={common.field}>
        {t("phone.code")}
        <input
          required
          translate="no"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={20}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      </label>
      <label className={common.field}>
        {t("phone.device_name")}
        <input
          required
          autoComplete="off"
          maxLength={40}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <p className={common.muted}>{t("phone.device_name_hint")}</p>
      <button type="submit" className={common.primary} disabled={isSending}>
        {t("phone.ask")}
      </button>
    </form>
  );
}
