// A GitOps repository seldom holds the Secrets that its monitors name.
import { ConfigMap, Secret } from "../../shared/kube/kinds.ts";
import { describe, isJsonObject, type KubeObject, typeOf } from "../../shared/kube/objects.ts";
import { keyPairFrom } from "./key-pair.ts";

interface Reference {
  kind: "Secret" | "ConfigMap";
  name: string;
  key: string;
  /** The field that holds it, which tells what its value must look like. */
  field: string;
}

function referencesIn(value: unknown, field = "", parent = ""): Reference[] {
  if (Array.isArray(value)) return value.flatMap((item) => referencesIn(item, field, parent));
  if (!isJsonObject(value)) return [];
  const { name, key } = value;
  if (typeof name !== "string" || typeof key !== "string") {
    return Object.entries(value).flatMap(([inner, member]) => referencesIn(member, inner, field));
  }
  const kind = field.startsWith("configMap") ? "ConfigMap" : "Secret";
  return name ? [{ kind, name, key, field: field === "secret" || field === "configMap" ? parent : field }] : [];
}

/** A stand-in for each Secret and ConfigMap that the objects refer to and do not include. */
export function placeholdersFor(objects: KubeObject[]): KubeObject[] {
  const present = new Set(objects.map(describe));
  const made = new Map<string, KubeObject & { data: Record<string, string> }>();
  const pair = keyPairFrom(new Uint8Array(32), "placeholder");
  for (const object of objects) {
    for (const { kind, name, key, field } of referencesIn(Reflect.get(object, "spec"))) {
      const metadata = { name, namespace: object.metadata.namespace };
      const id = describe({ kind, metadata });
      if (present.has(id)) continue;
      // One key may serve as both the certificate and its key.
      const text = /^(ca|cert|keySecret|client_ca|clientCA)$/.test(field) ? pair.cert + pair.key : textFor(field);
      const data = { ...made.get(id)?.data, [key]: kind === "Secret" ? btoa(text) : text };
      made.set(id, { ...typeOf(kind === "Secret" ? Secret : ConfigMap), metadata, data });
    }
  }
  return [...made.values()];
}

function textFor(field: string): string {
  if (field.startsWith("additional")) return "[]";
  // Scaleway's must be a UUID.
  return field === "secretKey" ? "00000000-0000-0000-0000-000000000000" : "placeholder";
}
