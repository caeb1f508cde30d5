import type { RatingPoint } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { axisTicks } from "./axis";
import styles from "./ratings.module.css";

const [WIDTH, HEIGHT] = [540, 180];
const PLOT = { left: 44, right: WIDTH - 8, top: 8, bottom: HEIGHT - 24 };
/** With more games than this, dots would run together. */
const MOST_DOTS = 40;

/** One step a game, oldest first, from the rating before the first. */
export function RatingChart({ points }: { points: RatingPoint[] }) {
  const { t, number, dateAndTime } = useLocale();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const ratings = [first.rating.shown_before, ...points.map(({ rating }) => rating.shown_after)];
  const ticks = axisTicks(Math.min(...ratings), Math.max(...ratings));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * index) / points.length;
  const y = (rating: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const summary = t("sng.chart", { from: first.rating.shown_before, to: last.rating.shown_after });
  return (
    <svg role="img" aria-label={summary} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className={styles.chart}>
      {ticks.map((tick) => (
        <g key={tick}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
          <text x={PLOT.left - 8} y={y(tick) + 4} textAnchor="end">
            {number(tick)}
          </text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
      {points.length <= MOST_DOTS &&
        points.map(({ game, rating }, index) => (
          <circle key={game} cx={x(index + 1)} cy={y(rating.shown_after)} r={3.5} />
        ))}
      {first !== last && (
        <text x={PLOT.left} y={HEIGHT - 4}>
          {dateAndTime(first.at)}
        </text>
      )}
      <text x={PLOT.right} y={HEIGHT - 4} textAnchor="end">
        {dateAndTime(last.at)}
      </text>
    </svg>
  );
}
