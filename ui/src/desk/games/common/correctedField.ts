import type { FieldChange, Person } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";

const PLAYERS_NAMED = 6;

/** Who should leave and join after a correction to an earlier round or a flight, and why they cannot, as sentences. */
export function useCorrectedField({ leave, join, cannot_follow }: Extract<FieldChange, { kind: "changed" }>): string {
  const { t, list } = useLocale();
  const { describe } = useDesk();
  function names(people: Person[]): string {
    const named = list(people.slice(0, PLAYERS_NAMED).map(({ name }) => name));
    const count = people.length - PLAYERS_NAMED;
    return count > 0 ? `${named} ${t("contest.more_players", { count })}` : named;
  }
  const sentences = [
    leave.length > 0 && t("contest.leave", { names: names(leave) }),
    join.length > 0 && t("contest.come_in", { names: names(join) }),
    cannot_follow && t("contest.cannot_follow", { reason: describe(cannot_follow) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
