import type { ChartPoint, Span } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import styles from "./designer.module.css";

const [WIDTH, HEIGHT] = [320, 230];
const PLOT = { left: 30, right: WIDTH - 12, top: 8, bottom: HEIGHT - 20 };
const HOUR = 3_600_000;

/** From 0 to `most` in at most `count` round steps. */
function ticks(most: number, count: number): number[] {
  const step = [1, 2, 5, 10, 25, 50, 100].find((step) => most / step <= count) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** The average stack in big blinds as each level begins. */
export function DepthChart({ points, length }: { points: ChartPoint[]; length: Span }) {
  const { t } = useLocale();
  const depths = points.map((point) => point.average_big_blinds);
  const deepest = Math.max(1, ...depths);
  const x = (after: Span) => PLOT.left + ((PLOT.right - PLOT.left) * after) / length;
  const y = (depth: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * depth) / deepest;
  const summary = t("designer.chart_summary", { first: depths[0] ?? 0, last: depths.at(-1) ?? 0 });
  return (
    <figure className={styles.chart}>
      <figcaption>{t("designer.chart")}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {ticks(deepest, 5).map((depth) => (
          <g key={depth}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(depth)} y2={y(depth)} />
            <text x={PLOT.left - 6} y={y(depth) + 4} textAnchor="end">
              {depth}
            </text>
          </g>
        ))}
        {ticks(length / HOUR, 6).map((hours) => (
          <text key={hours} x={x(hours * HOUR)} y={HEIGHT - 4} textAnchor="middle">
            {hours}:00
          </text>
        ))}
        <polyline points={points.map((it) => `${x(it.after)},${y(it.average_big_blinds)}`).join(" ")} />
        {points.map((it) => (
          <circle key={it.level} cx={x(it.after)} cy={y(it.average_big_blinds)} r={3}>
            <title>
              {`${t("common.level", { level: it.level })}: ${t("common.big_blinds", { count: it.average_big_blinds })}`}
            </title>
          </circle>
        ))}
      </svg>
    </figure>
  );
}
