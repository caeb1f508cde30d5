import type { SeasonId, SeasonLine, Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { RankMovement } from "../../kit/RankMovement";
import { queries } from "../../kit/queries";
import { progressText, unscoredTexts, winningsText } from "../../kit/season";
import { useQueryAt } from "../../kit/useQueryAt";
import { Banner } from "../header/Banner";
import { RankPages, Ranks } from "../leaderboard/Ranks";
import type { Leaf } from "../paging/PagedList";
import { PaneFrame } from "../PaneFrame";

interface Props {
  season: SeasonId;
  edition: number;
}

function useStandings({ season, edition }: Props, { offset, limit }: Slice) {
  return useQueryAt(queries.seasonPage(season, { offset, limit }), edition).value;
}

/** A season's standings, best first, in a pane of their own. */
export function SeasonPane(props: Props) {
  const locale = useLocale();
  const head = useStandings(props, { offset: 0, limit: 0 });
  const empty = { title: locale.t("seasons.no_standings"), hint: locale.t("seasons.room_hint") };
  return (
    <PaneFrame scene="season">
      {(narrow) =>
        head && (
          <>
            <Banner
              name={head.name}
              remark={
                head.games > 0
                  ? [progressText(head, locale), ...unscoredTexts(head, locale).slice(-1)].join(" · ")
                  : undefined
              }
            />
            <RankPages total={head.total} narrow={narrow} empty={empty}>
              {(leaf) => <Standings {...props} leaf={leaf} brief={narrow} />}
            </RankPages>
          </>
        )
      }
    </PaneFrame>
  );
}

function Standings({ leaf, brief, ...props }: Props & { leaf: Leaf; brief: boolean }) {
  const locale = useLocale();
  const page = useStandings(props, leaf.slice);
  if (!page) return null;
  const hasHistory = page.games > 1;
  const further = [
    page.has_knockouts && {
      heading: locale.t("league.knockouts_short"),
      width: 2,
      of: ({ standing }: SeasonLine) => locale.number(standing.knockouts),
    },
    page.has_winnings && {
      heading: locale.t("league.winnings"),
      width: 4,
      of: ({ winnings }: SeasonLine) => winningsText(winnings, locale),
    },
  ].filter((column) => column !== false);
  const ranks = page.rows.map((line) => ({
    ...line.standing,
    person: line.person,
    further: further.map((column) => column.of(line)),
    figure: locale.points(line.standing.points, page.has_fractions),
    change: hasHistory && <RankMovement ranks={line.standing.movement} />,
  }));
  const headings = { figure: locale.t("seasons.points"), change: hasHistory ? locale.t("seasons.movement") : "" };
  return <Ranks leaf={leaf} ranks={ranks} headings={headings} further={further} brief={brief} />;
}
