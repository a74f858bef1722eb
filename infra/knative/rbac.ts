// Roles, derived from what the functions declare.
import { Event } from "../../shared/kube/kinds.ts";
import { compareText, groupOf, type Kind } from "../../shared/kube/objects.ts";
import { RESYNC_PERMISSION } from "../../shared/runtime/authorize.ts";
import type { FunctionDefinition } from "../../shared/runtime/function.ts";
import { listableKinds } from "../../shared/runtime/view.ts";
import type { Watch } from "../bridge/watches.ts";

export interface Rule {
  apiGroups: string[];
  resources: string[];
  verbs: string[];
}

export interface Grant {
  group: string;
  resource: string;
  verbs: string[];
  /** False if only a ClusterRoleBinding can grant it. */
  namespaced: boolean;
}

const grants = (kinds: Kind[] = [], verbs: string[], subresource = ""): Grant[] =>
  kinds.map((kind) => ({
    group: groupOf(kind),
    resource: kind.plural + subresource,
    verbs,
    namespaced: kind.namespaced,
  }));

const reviews: Grant[] = [
  { group: "authentication.k8s.io", resource: "tokenreviews", verbs: ["create"], namespaced: false },
  { group: "authorization.k8s.io", resource: "subjectaccessreviews", verbs: ["create"], namespaced: false },
];

export function functionGrants(fn: FunctionDefinition): Grant[] {
  const { get, apply, patch, remove, evict, status } = fn.access;
  return [
    ...grants(listableKinds(fn), ["get", "list"]),
    ...grants(get, ["get"]),
    ...grants(apply, ["create", "patch"]),
    ...grants(patch, ["patch"]),
    ...grants(remove, ["delete"]),
    ...grants(evict, ["create"], "/eviction"),
    ...grants(fn.condition || status ? fn.for : [], ["patch"], "/status"),
    // Where owner references are policed, setting one takes these two.
    ...grants(apply && !fn.keys ? fn.for : [], ["update"], "/finalizers"),
    ...grants(fn.keys ? [] : apply, ["delete"]),
    ...grants([Event], ["get", "create", "patch"]),
    ...reviews,
  ];
}

export const watchGrants = (watches: Watch[]) =>
  grants(
    watches.map(({ kind }) => kind),
    ["get", "list", "watch"],
  );

/** One rule for all resources of a group that share their verbs, in a stable order. */
export function rulesOf(all: Grant[]): Rule[] {
  const verbsByResource = new Map<string, Set<string>>();
  for (const { group, resource, verbs } of all) {
    const id = `${group} ${resource}`;
    verbsByResource.set(id, new Set([...(verbsByResource.get(id) ?? []), ...verbs]));
  }
  const rules = new Map<string, Rule>();
  for (const [id, verbSet] of [...verbsByResource].sort(([a], [b]) => compareText(a, b))) {
    const [group = "", resource = ""] = id.split(" ");
    const verbs = [...verbSet].sort();
    const rule = rules.get(`${group} ${verbs}`) ?? { apiGroups: [group], resources: [], verbs };
    rule.resources.push(resource);
    rules.set(`${group} ${verbs}`, rule);
  }
  return [...rules.values()];
}

export const functionRules = (fn: FunctionDefinition) => rulesOf(functionGrants(fn));

/** For whoever may call `/resync`. */
export const resyncRule: Rule = {
  apiGroups: [RESYNC_PERMISSION.group],
  resources: [RESYNC_PERMISSION.resource],
  verbs: [RESYNC_PERMISSION.verb],
};
