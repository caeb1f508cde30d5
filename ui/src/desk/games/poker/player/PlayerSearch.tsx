import type { ComponentProps } from "react";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { NameSearch } from "../../common/search/NameSearch";
import { usePoker } from "../context";
import { useStandingText } from "./standing";

type SearchProps = ComponentProps<typeof NameSearch>;

/** A poker game's search box. A game passes its own hint, and whatever it does differently. */
export function PlayerSearch({ hint, ...own }: Pick<SearchProps, "hint"> & Partial<SearchProps>) {
  const { t } = useLocale();
  const { game, room, isOver, money, open, play, registerStranger } = usePoker();
  const standingText = useStandingText();
  return (
    <NameSearch
      hint={isOver ? t("desk.search_over") : hint}
      search={(name) => queries.find(game.id, name, false)}
      statusOf={({ standing }) => standing && standingText(standing)}
      cannotRegister={game.desk.cannot_register}
      price={money(room.buy_in)}
      onOpen={(candidate) => open({ kind: "player", candidate })}
      onRegister={(player) => play({ op: "register", player })}
      onRegisterStranger={(name) => registerStranger(name, null, null)}
      onList={(text) => open({ kind: "list", text })}
      onTyping={() => open(null)}
      {...own}
    />
  );
}
