import { isJsonObject } from "./objects.ts";
import { parseQuantity } from "./quantity.ts";

/** The API server leaves these out when they are false or 0. For other fields that would mean something else. */
const OMITTED_WHEN_ZERO = new Set([
  "readOnly",
  "hostNetwork",
  "hostPID",
  "hostIPC",
  "hostPort",
  "stdin",
  "tty",
  "minReadySeconds",
  "initialDelaySeconds",
  "publishNotReadyAddresses",
]);

const HOLDS_QUANTITIES = new Set(["limits", "requests", "emptyDir"]);

/** Whether a live value has all that was applied, allowing for what the API server adds, drops and respells. */
export function contains(live: unknown, desired: unknown, field = "", parent = ""): boolean {
  if (live === desired || desired === undefined || desired === null) return true;
  if (Array.isArray(desired)) {
    const items: unknown[] = Array.isArray(live) ? live : [];
    return desired.every((item, i) => contains(items[i], item) || items.some((other) => contains(other, item)));
  }
  if (isJsonObject(desired)) {
    const fields = isJsonObject(live) ? live : {};
    return Object.entries(desired).every(([name, value]) => contains(fields[name], value, name, field));
  }
  if (live === undefined || live === null) {
    return desired === "" ? parent !== "data" && parent !== "labels" : !desired && OMITTED_WHEN_ZERO.has(field);
  }
  if (!HOLDS_QUANTITIES.has(parent)) return false;
  const quantity = parseQuantity(desired);
  return quantity !== undefined && quantity === parseQuantity(live);
}
