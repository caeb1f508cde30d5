import type { SymbolWorth } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { ReelSymbol } from "../../kit/reel/ReelSymbol";
import { Fit } from "../parts/Fit";
import styles from "./SymbolValues.module.css";

/** What each symbol is worth. */
export function SymbolValues({ symbols }: { symbols: SymbolWorth[] }) {
  const { t, number, multiplier } = useLocale();
  return (
    <ol className={styles.ladder}>
      {symbols.map(({ symbol, least, most }) => (
        <li key={symbol} className={styles.rung}>
          <ReelSymbol symbol={symbol} size="2.3em" />
          <Fit>
            {least === most
              ? multiplier(most)
              : t("projector_sng.range", { least: number(least / 100), most: multiplier(most) })}
          </Fit>
        </li>
      ))}
    </ol>
  );
}
