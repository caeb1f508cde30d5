import { mount } from "../../kit/faults";
import { identifyAs } from "../../kit/remote/send";
import { PlayerPage } from "./PlayerPage";
import "../common/phone.css";

// The key is the last part of the address. If it is refused, the page says so.
identifyAs({ key: () => location.pathname.split("/").at(-1) ?? null, onUnknown: () => undefined });
mount(<PlayerPage />);
