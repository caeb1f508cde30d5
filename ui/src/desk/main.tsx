import { createRoot } from "react-dom/client";
import { Desk } from "./Desk";
import { guardAgainstDoublePresses } from "./shell/doublePress";
import "./desk.css";

guardAgainstDoublePresses(document);

const root = document.getElementById("root");
if (root) createRoot(root).render(<Desk />);
