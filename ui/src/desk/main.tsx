import { mount } from "../kit/faults";
import { Desk } from "./Desk";
import { guardAgainstDoublePresses } from "./shell/keys/doublePress";
import "./desk.css";

guardAgainstDoublePresses(document);

mount(<Desk />);
