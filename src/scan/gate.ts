export { applyGate, type Gate, type GateResult } from "../score/gate.ts";
