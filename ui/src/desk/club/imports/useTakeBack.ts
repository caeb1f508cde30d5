import { commands } from "../../../bindings";
import type { ImportId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";

/** Takes an import back and says what that changed. It resolves to whether it worked. */
export function useTakeBack() {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  return (id: ImportId) =>
    attempt(async () => {
      const { removed, kept, unregistered, emptied, nights, nights_kept } = await commands.takeBackImport(id);
      const facts = [
        nights.length > 0 && t("past_nights.nights_removed", { count: nights.length }),
        nights_kept > 0 && t("past_nights.nights_kept", { count: nights_kept }),
        removed > 0 && t("imports.removed", { count: removed }),
        unregistered > 0 && t("imports.unregistered", { count: unregistered }),
        emptied > 0 && t("imports.emptied", { count: emptied }),
        kept > 0 && t("imports.kept", { count: kept }),
      ];
      notify({ tone: "done", text: t("imports.taken_back"), detail: facts.filter(Boolean).join(" · ") });
    });
}
