import { mount } from "../kit/faults";
import { Desk } from "./Desk";
import { guardAgainstDoublePresses } from "./shell/doublePress";
import "./desk.css";

guardAgainstDoublePresses(document);

mount(<Desk />);
