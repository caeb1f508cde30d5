import { createRoot } from "react-dom/client";
import { commands } from "../bindings";
import { useFeed } from "../kit/feed";
function Desk() {
  const { frame } = useFeed(commands.watchDesk);
  return <main>{frame?.edition}</main>;
}
const root = document.getElementById("root");
if (root) createRoot(root).render(<Desk />);
