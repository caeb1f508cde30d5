import { useBrand } from "../../kit/brand";
import styles from "./brand.module.css";

/** As high as `--logo` says. */
export function Logo() {
  const { logo } = useBrand();
  return logo && <img className={styles.logo} src={logo} alt="" />;
}
