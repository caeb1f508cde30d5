import { Plus, Trash2 } from "lucide-react";
import type { ClipboardEventHandler } from "react";
import type { Currency } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { moveInGrid } from "../../../widgets/gridKeys";
import { NumberInput } from "../../../widgets/NumberInput";
import { Toolbar } from "../../../widgets/Text";
import styles from "./settings.module.css";

/** Shares are in hundredths of a percent. */
export const SHARE_DECIMALS = 2;

export function useShareText(): (share: number) => string {
  const { t, number } = useLocale();
  return (share) => t("league.share_of_pool", { percent: number(share / 10 ** SHARE_DECIMALS) });
}

export const sum = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

interface Props {
  values: number[];
  /** Without one, the values are shares. */
  currency?: Currency;
  onChange: (values: number[]) => void;
  onPaste?: ClipboardEventHandler;
}

/** A figure for each paid place. */
export function Places({ values, currency, onChange, onPaste }: Props) {
  const { t, ordinal, money } = useLocale();
  const shareText = useShareText();
  const total = currency ? money(sum(values), currency) : shareText(sum(values));
  return (
    <>
      <ol className={styles.places} onKeyDown={moveInGrid} onPaste={onPaste}>
        {values.map((value, index) => (
          <li key={index}>
            <span>{ordinal(index + 1)}</span>
            <NumberInput
              aria-label={ordinal(index + 1)}
              {...(currency ? { currency } : { decimals: SHARE_DECIMALS })}
              value={value}
              onChange={(typed) => onChange(values.with(index, typed))}
            />
            <IconButton
              size="small"
              icon={Trash2}
              label={t("settings.remove", { name: ordinal(index + 1) })}
              onClick={() => onChange(values.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <Toolbar end={<strong>{t("settings.total", { total })}</strong>}>
        <Button icon={Plus} onClick={() => onChange([...values, 0])}>
          {t("settings.add_place")}
        </Button>
      </Toolbar>
    </>
  );
}
