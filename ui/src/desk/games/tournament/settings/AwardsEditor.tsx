import { Plus, Trash2 } from "lucide-react";
import type { Award } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { NumberInput } from "../../../widgets/NumberInput";
import { Hint, Toolbar } from "../../../widgets/Text";
import styles from "./settings.module.css";

const KINDS = ["points", "tickets", "text"] as const;

export function AwardsEditor({ awards, onChange }: { awards: Award[]; onChange: (awards: Award[]) => void }) {
  const { t, ordinal } = useLocale();
  const firsts: Record<Award["kind"], Award> = {
    points: { kind: "points", points: 10 },
    tickets: { kind: "tickets", tickets: 1 },
    text: { kind: "text", text: t("settings.award_example") },
  };
  return (
    <>
      <Hint>{t("settings.awards_hint")}</Hint>
      <ol className={styles.awards}>
        {awards.map((award, index) => {
          const place = ordinal(index + 1);
          const set = (award: Award) => onChange(awards.with(index, award));
          return (
            <li key={index}>
              <span>{place}</span>
              <select
                aria-label={`${place}: ${t("settings.award_kind")}`}
                value={award.kind}
                onChange={({ target }) => set(firsts[target.value as Award["kind"]])}
              >
                {KINDS.map((kind) => (
                  <option key={kind} value={kind}>
                    {t(`settings.award_kind_${kind}`)}
                  </option>
                ))}
              </select>
              {award.kind === "text" ? (
                <input
                  aria-label={place}
                  value={award.text}
                  onChange={({ target }) => set({ ...award, text: target.value })}
                />
              ) : (
                <NumberInput
                  aria-label={place}
                  value={award.kind === "points" ? award.points : award.tickets}
                  onChange={(count) => set({ ...award, [award.kind]: count })}
                />
              )}
              <IconButton
                size="small"
                icon={Trash2}
                disabled={awards.length === 1}
                label={t("settings.remove", { name: place })}
                onClick={() => onChange(awards.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ol>
      <Toolbar>
        <Button icon={Plus} onClick={() => onChange([...awards, awards.at(-1) ?? firsts.points])}>
          {t("settings.add_place")}
        </Button>
      </Toolbar>
    </>
  );
}
