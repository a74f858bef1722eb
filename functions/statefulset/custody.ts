// The garbage collector orphans only the dependents that it has heard of, and later deletes the others. After a restart
// of the API server it can lag by a minute. So nothing that must outlive a replaced set is left to it.
import type { Pod, StatefulSet } from "../../shared/kube/kinds.ts";
import { isDeleting, type KubeObject, type OwnerReference } from "../../shared/kube/objects.ts";
import { ownerReference } from "../../shared/kube/ownership.ts";
import type { Patch } from "../../shared/runtime/plan.ts";
import type { Successor } from "../../shared/workload/successors.ts";

const ownersOf = ({ metadata }: KubeObject) => metadata.ownerReferences ?? [];
const isOwnedBy = (object: KubeObject, owner: KubeObject) =>
  ownersOf(object).some(({ uid }) => uid === owner.metadata.uid);

const withOwners = (object: KubeObject, owners: OwnerReference[]): Patch => ({
  patch: object,
  with: { metadata: { ownerReferences: owners.length > 0 ? owners : null } },
});

function without(objects: KubeObject[], goes: (owner: OwnerReference) => boolean): Patch[] {
  return objects
    .filter((object) => ownersOf(object).some(goes))
    .map((object) =>
      withOwners(
        object,
        ownersOf(object).filter((owner) => !goes(owner)),
      ),
    );
}

/** The set would otherwise put its name back on each claim. */
export function stopOwningClaims(set: StatefulSet): Patch[] {
  if (set.spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return [];
  return [{ patch: set, with: { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain" } } } }];
}

export const disownClaims = (claims: KubeObject[], set: StatefulSet) =>
  without(claims, ({ uid }) => uid === set.metadata.uid);

/** A set adopts its pods again for as long as it exists, so they get a second owner instead. */
export const holdPods = (pods: Pod[], record: KubeObject): Patch[] =>
  pods
    .filter((pod) => !isDeleting(pod) && !isOwnedBy(pod, record))
    .map((pod) => withOwners(pod, [...ownersOf(pod), ownerReference(record, false)]));

/** Before the record goes. No pod may then be left with only an owner that is gone. */
export function releasePods(pods: Pod[], { record, replaces }: Successor): Patch[] {
  const held = pods.filter((pod) => isOwnedBy(pod, record));
  return without(held, ({ uid }) => uid === record.metadata.uid || uid === replaces);
}
