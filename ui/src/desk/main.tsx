import { mount } from "../kit/faults";
import { identifyAsStaff } from "../kit/remote/staff";
import { IS_REMOTE } from "../kit/transport";
import "../kit/words/everyCatalogue";
import { Desk } from "./Desk";
import { guardAgainstDoublePresses } from "./shell/keys/doublePress";
import "./desk.css";

if (IS_REMOTE) identifyAsStaff();
guardAgainstDoublePresses(document);

mount(<Desk />);
