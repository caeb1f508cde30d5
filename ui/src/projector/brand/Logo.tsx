import styles from "./brand.module.css";
import { useBrand } from "./context";

/** As high as `--logo` says. */
export function Logo() {
  const { logo } = useBrand();
  return logo && <img className={styles.logo} src={logo} alt="" />;
}
