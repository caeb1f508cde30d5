import type { CashAction, Command, FloorAction } from "../../../bindings";

export const onFloor = (action: FloorAction): Command => ({ op: "floor", action });

export const atCashDesk = (action: CashAction): Command => ({ op: "cash", action });
