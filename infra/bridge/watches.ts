import { type Kind, sameKind } from "../../shared/kube/objects.ts";
import { formatSelector } from "../../shared/kube/selectors.ts";
import { type FunctionDefinition, triggersOf } from "../../shared/runtime/function.ts";
import type { Settings } from "../../shared/runtime/settings.ts";

export interface Watch {
  kind: Kind;
  /** Absent: the whole cluster. */
  namespace?: string;
}

/** The fewest watches that hear all that wakes the functions. */
export function watchesFor(functions: FunctionDefinition[], settings: Settings): Watch[] {
  const watched = settings.namespaces.length > 0 ? settings.namespaces : [undefined];
  const wanted = functions.flatMap(triggersOf).flatMap(({ kind, namespace }): Watch[] => {
    if (!kind.namespaced) return [{ kind }];
    return (namespace ? [namespace(settings)] : watched).map((namespace) => ({ kind, namespace }));
  });
  return wanted.filter(
    (watch, index) => !wanted.some((other, at) => covers(other, watch) && (at < index || !covers(watch, other))),
  );
}

const covers = (wide: Watch, narrow: Watch) =>
  sameKind(wide.kind, narrow.kind) &&
  (!wide.namespace || wide.namespace === narrow.namespace) &&
  (!wide.kind.selector || formatSelector(wide.kind.selector) === formatSelector(narrow.kind.selector));
