import icon from "../../../icons/icon.svg";

/** Gyoji's mark: a sumo referee's fan. */
export function GyojiMark({ size }: { size: number | string }) {
  return <img src={icon} alt="" draggable={false} style={{ width: size, height: size }} />;
}
