import { Minimize } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { KeysDialog } from "../../shell/keys/KeysDialog";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { Button } from "../../widgets/Button";
import styles from "../poker/poker.module.css";

/** Whether the desk shows the room's view full screen, with the keys that turn it on and off. */
export function useHosting(): [boolean, (on: boolean) => void] {
  const { attempt } = useDesk();
  const [hosting, setHosting] = useState(false);

  function host(on: boolean) {
    setHosting(on);
    void attempt(() => commands.setFullScreen(on));
  }

  useShortcuts({ fullScreen: () => host(!hosting), ...(hosting && { leave: () => host(false) }) });
  return [hosting, host];
}

interface Props {
  tools: ReactNode;
  onLeave: () => void;
  children: ReactNode;
}

/** For a host with one screen: the room's view, which still takes the desk's keys. */
export function HostScreen({ tools, onLeave, children }: Props) {
  const { t } = useLocale();
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts({ help: () => setShowsKeys(true) });
  return (
    <main className={styles.host}>
      {children}
      <div className={styles.hostTools}>
        {tools}
        <Button icon={Minimize} onClick={onLeave}>
          {t("desk.leave_full_screen")} <kbd>Esc</kbd>
        </Button>
      </div>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </main>
  );
}
