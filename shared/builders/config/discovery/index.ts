import type { Settings } from "../settings/block.ts";
import { listOf } from "../settings/values.ts";
import { cloudDiscovery } from "./cloud.ts";
import { generalDiscovery } from "./general.ts";

/** Each is a list of blocks. A job is no use without its discovery, so none is left out for its version. */
export const discoverySettings: Settings = Object.fromEntries(
  Object.entries({ ...generalDiscovery, ...cloudDiscovery }).map(([key, one]) => [
    key,
    { ...listOf(one), since: one.since, essential: true },
  ]),
);
