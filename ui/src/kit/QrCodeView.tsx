import type { QrCode } from "../bindings";
import { useLocale } from "./locale";

/** The blank border that a camera needs, in squares. */
const MARGIN = 3;

/** Black on white in either theme. It fills the width that it is given. */
export function QrCodeView({ code: { address, size, runs }, className }: { code: QrCode; className?: string }) {
  const side = size + 2 * MARGIN;
  return (
    <svg
      role="img"
      aria-label={useLocale().t("sharing.code_of", { address })}
      className={className}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill="#fff" />
      <path
        fill="#000"
        d={runs.map(([row, column, length]) => `M${column + MARGIN} ${row + MARGIN}h${length}v1h-${length}z`).join("")}
      />
    </svg>
  );
}
