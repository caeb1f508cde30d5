import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { classes } from "../../kit/classes";
import styles from "./Button.module.css";

interface Props extends ComponentProps<"button"> {
  tone?: "primary" | "plain" | "quiet";
  size?: "small" | "large";
  icon?: LucideIcon;
}

export function Button({ tone = "plain", size, icon: Icon, className, children, ...rest }: Props) {
  return (
    <button type="button" className={classes(styles.button, styles[tone], size && styles[size], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return (
    <Button tone="quiet" aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />
  );
}
