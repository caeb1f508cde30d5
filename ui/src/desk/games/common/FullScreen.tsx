import { Minimize } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { IS_REMOTE } from "../../../kit/transport";
import { useDesk } from "../../shell/context";
import { KeysDialog } from "../../shell/keys/KeysDialog";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { Button } from "../../widgets/Button";
import { Keys } from "../../widgets/Keys";
import styles from "./FullScreen.module.css";

/** Whether the desk shows the projector's view full screen, with the keys that turn it on and off. */
export function useFullScreen(): [boolean, (on: boolean) => void] {
  const { attempt } = useDesk();
  const [isFullScreen, setOn] = useState(false);

  function setFullScreen(on: boolean) {
    setOn(on);
    void attempt(() => (IS_REMOTE ? setBrowserFullScreen(on) : commands.setFullScreen(on)));
  }

  useShortcuts({
    fullScreen: () => setFullScreen(!isFullScreen),
    ...(isFullScreen && { leave: () => setFullScreen(false) }),
  });
  return [isFullScreen, setFullScreen];
}

/** A browser may refuse, or have left full screen by itself. The projector's view then fills the page. */
const setBrowserFullScreen = (on: boolean) =>
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => undefined);

interface Props {
  tools: ReactNode;
  onLeave: () => void;
  children: ReactNode;
}

/** For a director with one screen: the projector's view, in which the desk's keys still work. */
export function FullScreen({ tools, onLeave, children }: Props) {
  const { t } = useLocale();
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts({ help: () => setShowsKeys(true) });
  return (
    <main className={styles.screen}>
      {children}
      <div className={styles.tools}>
        {tools}
        <Button icon={Minimize} onClick={onLeave}>
          {t("desk.leave_full_screen")} <Keys pressed="Esc" />
        </Button>
      </div>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </main>
  );
}
