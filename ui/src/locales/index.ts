export type { Label as MessageKey } from "../kit/words/keys";
