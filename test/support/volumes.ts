// The local control plane has no volume provisioner, so tests bind claims themselves.
import { PersistentVolumeClaim, StorageClass } from "../../shared/kube/kinds.ts";
import { typeOf } from "../../shared/kube/objects.ts";

export const storageClass = (name, allowVolumeExpansion) => ({
  ...typeOf(StorageClass),
  metadata: { name },
  provisioner: "none",
  allowVolumeExpansion,
});

export async function bindClaims(client, namespace, chosen = (_) => true) {
  for (const claim of await client.list(PersistentVolumeClaim, { namespace })) {
    if (claim.status.phase === "Bound" || !chosen(claim)) continue;
    const status = { phase: "Bound", capacity: claim.spec.resources.requests };
    await client.patch(PersistentVolumeClaim, claim.metadata, { status }, { manager: "binder", subresource: "status" });
  }
}
