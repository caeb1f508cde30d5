import { Plus, X } from "lucide-react";
import type { HeadStartBand } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { Button, IconButton } from "../../../../widgets/Button";
import { Field } from "../../../../widgets/Field";
import { NumberInput } from "../../../../widgets/NumberInput";
import styles from "./next.module.css";

const USUAL_BAND = 4;

export function HeadStarts({
  bands,
  onChange,
}: {
  bands: HeadStartBand[];
  onChange: (bands: HeadStartBand[]) => void;
}) {
  const { t } = useLocale();
  const covered = (count: number) => Math.max(0, ...bands.slice(0, count).map(({ through }) => through));
  const change = (index: number, band: HeadStartBand) => onChange(bands.map((old, at) => (at === index ? band : old)));
  const added = { through: covered(bands.length) + USUAL_BAND, points: 1 };
  return (
    <>
      {bands.map((band, index) => (
        <div key={index} className={styles.band}>
          <Field label={t("contest.band_through", { from: covered(index) + 1 })}>
            <NumberInput value={band.through} onChange={(through) => change(index, { ...band, through })} />
          </Field>
          <Field label={t("contest.head_start")}>
            <NumberInput value={band.points} onChange={(points) => change(index, { ...band, points })} />
          </Field>
          <IconButton
            icon={X}
            label={t("contest.remove_band")}
            onClick={() => onChange(bands.filter((it) => it !== band))}
          />
        </div>
      ))}
      <div>
        <Button size="small" icon={Plus} onClick={() => onChange([...bands, added])}>
          {t("contest.add_band")}
        </Button>
      </div>
    </>
  );
}
