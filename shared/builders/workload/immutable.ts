// Kubernetes refuses most edits to a StatefulSet outside its template, without saying which field was at fault.
import { Invalid } from "../../api/invalid.ts";
import type { StatefulSet } from "../../kube/kinds.ts";
import { parseQuantity } from "../../kube/quantity.ts";
import { CLAIM_FIELD } from "./storage.ts";

type SetSpec = NonNullable<StatefulSet["spec"]>;

interface Fixed {
  field: string;
  read(spec: SetSpec): string | undefined;
  /** For a value that the API server rewrites. */
  meaning?(value: string): unknown;
}

const claim = (spec: SetSpec) => spec.volumeClaimTemplates?.[0];

const FIXED: Fixed[] = [
  { field: "spec.serviceName", read: (spec) => spec.serviceName },
  { field: "spec.podManagementPolicy", read: (spec) => spec.podManagementPolicy },
  { field: CLAIM_FIELD, read: (spec) => claim(spec)?.metadata?.name },
  { field: `${CLAIM_FIELD}.spec.storageClassName`, read: (spec) => claim(spec)?.spec?.storageClassName },
  { field: `${CLAIM_FIELD}.spec.accessModes`, read: (spec) => claim(spec)?.spec?.accessModes?.toString() },
  {
    field: `${CLAIM_FIELD}.spec.resources.requests.storage`,
    read: (spec) => claim(spec)?.spec?.resources?.requests?.storage?.toString(),
    meaning: parseQuantity,
  },
];

/** Throws `Invalid` for the usual edits that the live set cannot take. The API server refuses the rarer ones. */
export function checkUpdatable(live: StatefulSet, wanted: StatefulSet) {
  for (const { field, read, meaning = String } of FIXED) {
    const [from = "none", to = "none"] = [live, wanted].map(({ spec }) => spec && read(spec));
    if (from === to || meaning(from) === meaning(to)) continue;
    const problem = `StatefulSet ${live.metadata.name} cannot change from ${from} to ${to}, and is left as it is`;
    throw new Invalid(field, problem, "ImmutableField");
  }
}
