import type { Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import { Banner } from "../header/Banner";
import type { Leaf } from "../paging/PagedList";
import { PaneFrame } from "../PaneFrame";
import { RankPages, Ranks } from "./Ranks";

function useRanks({ offset, limit }: Slice, edition: number) {
  return useQueryAt(queries.leaderboard({ offset, limit }), edition).value;
}

/** The club's ratings, best first, in a pane of their own. */
export function Leaderboard({ edition }: { edition: number }) {
  const { t } = useLocale();
  const total = useRanks({ offset: 0, limit: 1 }, edition)?.total;
  const empty = { title: t("projector_sng.nobody_rated"), hint: t("projector_sng.how_to_be_rated") };
  return (
    <PaneFrame scene="leaderboard">
      {(narrow) => (
        <>
          <Banner name={t("projector_sng.leaderboard")} />
          <RankPages total={total} narrow={narrow} empty={empty}>
            {(leaf) => <Ratings leaf={leaf} edition={edition} brief={narrow} />}
          </RankPages>
        </>
      )}
    </PaneFrame>
  );
}

function Ratings({ leaf, edition, brief }: { leaf: Leaf; edition: number; brief: boolean }) {
  const { t, number, signed } = useLocale();
  const ranks = (useRanks(leaf.slice, edition)?.rows ?? []).map(({ person, rank }) => ({
    ...rank,
    person,
    figure: number(rank.shown),
    change: signed(rank.last_change),
  }));
  const headings = { figure: t("projector_sng.rating"), change: t("projector_sng.last_change") };
  return <Ranks leaf={leaf} ranks={ranks} headings={headings} brief={brief} />;
}
