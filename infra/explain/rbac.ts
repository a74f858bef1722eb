// The RBAC authorizer's answer, from the roles and bindings in files.
import type * as k8s from "@kubernetes/client-node";
import type { Builtin } from "../../shared/kube/kinds.ts";
import { defineKind, type Name } from "../../shared/kube/objects.ts";
import type { Reader } from "../../shared/kube/store.ts";
import { Unknown } from "./report.ts";
import type { Permission } from "./world.ts";

type Role = Builtin<k8s.V1ClusterRole>;
type Binding = Builtin<k8s.V1RoleBinding>;

const rbac = "rbac.authorization.k8s.io/v1";
const clusterScoped = { namespaced: false };
const Role = defineKind<Role>(rbac, "Role", "roles");
const ClusterRole = defineKind<Role>(rbac, "ClusterRole", "clusterroles", clusterScoped);
const RoleBinding = defineKind<Binding>(rbac, "RoleBinding", "rolebindings");
const ClusterRoleBinding = defineKind<Binding>(rbac, "ClusterRoleBinding", "clusterrolebindings", clusterScoped);

export const rbacKinds = [Role, ClusterRole, RoleBinding, ClusterRoleBinding];

/** Who the API server takes a ServiceAccount for. */
export const identityOfAccount = ({ namespace, name }: Required<Name>) => ({
  user: `system:serviceaccount:${namespace}:${name}`,
  groups: ["system:serviceaccounts", `system:serviceaccounts:${namespace}`, "system:authenticated"],
});

function binds({ subjects = [], metadata }: Binding, account: Required<Name>): boolean {
  const { user, groups } = identityOfAccount(account);
  return subjects.some(({ kind, name, namespace = metadata.namespace }) => {
    if (kind === "ServiceAccount") return name === account.name && namespace === account.namespace;
    return kind === "Group" ? groups.includes(name) : name === user;
  });
}

const covers = (list: string[] | undefined, wanted: string) => list?.includes(wanted) || list?.includes("*");

const grants = ({ rules = [] }: Role, { verb, group, resource }: Permission) =>
  rules.some(
    (rule) =>
      covers(rule.verbs, verb) &&
      covers(rule.apiGroups, group) &&
      covers(rule.resources, resource) &&
      !rule.resourceNames?.length,
  );

export async function allowedByFiles(files: Reader, account: Required<Name>, permission: Permission) {
  const all = [...(await files.list(RoleBinding)), ...(await files.list(ClusterRoleBinding))];
  if (all.length === 0) throw new Unknown("the files hold no role bindings");
  const bindings = all.filter(
    (binding) => binds(binding, account) && [undefined, permission.namespace].includes(binding.metadata.namespace),
  );
  let unseen: string | undefined;
  for (const { roleRef, metadata } of bindings) {
    const name = { namespace: metadata.namespace, name: roleRef?.name };
    const role = await files.get(roleRef?.kind === "Role" ? Role : ClusterRole, name);
    if (role && grants(role, permission)) return true;
    if (!role || role.aggregationRule) unseen = `${roleRef?.kind} ${roleRef?.name}`;
  }
  if (unseen) throw new Unknown(`the files do not hold the rules of ${unseen}`);
  return false;
}
