import type { Rotation, RotationPage } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Choice } from "../../widgets/Field";
import { ButtonGroup, Switch } from "../../widgets/Switch";

const SECONDS = [8, 15, 30, 60];

/** Sponsors and house rules are offered once the club has some. */
export function RotationFields({
  rotation,
  onChange,
}: {
  rotation: Rotation | undefined;
  onChange: (rotation: Rotation) => void;
}) {
  const { t } = useLocale();
  const { sponsors, house_rules } = useDesk().frame.brand;
  if (!rotation) return null;

  const { pages, seconds } = rotation;
  const offered: RotationPage[] = ["seats", "prizes", "standings"];
  if (sponsors.length > 0) offered.push("sponsors");
  if (house_rules !== "") offered.push("house_rules");
  const toggled = (page: RotationPage) => offered.filter((it) => pages.includes(it) !== (it === page));

  return (
    <>
      <ButtonGroup label={t("festival.rotation_pages")}>
        {offered.map((page) => (
          <Switch key={page} on={pages.includes(page)} onClick={() => onChange({ seconds, pages: toggled(page) })}>
            {t(`festival.page_${page}`)}
          </Switch>
        ))}
      </ButtonGroup>
      {pages.length > 0 && (
        <Choice
          label={t("festival.page_seconds")}
          value={String(seconds)}
          options={SECONDS.map((it) => [String(it), String(it)])}
          onChange={(chosen) => onChange({ pages, seconds: Number(chosen) })}
        />
      )}
    </>
  );
}
