/** Whether the roles and bindings among the objects let a ServiceAccount do this. No namespace: cluster-wide. */
export const allows = (objects, account, { group = "", resource, verb, namespace }) =>
  objects
    .filter(({ subjects }) => subjects?.some(({ kind, name }) => kind === "ServiceAccount" && name === account))
    .filter(({ metadata }) => !metadata.namespace || metadata.namespace === namespace)
    .flatMap(({ roleRef, metadata: binding }) =>
      objects.filter(
        ({ kind, metadata }) =>
          kind === roleRef.kind && metadata.name === roleRef.name && metadata.namespace === binding.namespace,
      ),
    )
    .flatMap(({ rules }) => rules)
    .some((rule) => rule.apiGroups.includes(group) && rule.resources.includes(resource) && rule.verbs.includes(verb));
