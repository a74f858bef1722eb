import type { CachePolicy } from "../cache/cache.ts";
import type { CustomObject, Kind, KubeObject, Name } from "../kube/objects.ts";
import type { Reader } from "../kube/store.ts";
import type { Metric, Sample } from "./metrics.ts";
import type { Plan } from "./plan.ts";
import type { Settings, System } from "./settings.ts";

/** An object by kind and name: what a function plans, and all that an event tells. */
export interface Key extends Name {
  kind: Kind;
}

export interface Context {
  /** Reads only the kinds in `for` and `access`, and only in the watched namespaces. */
  cluster: Reader;
  settings: Settings;
}

export interface PlanContext<Outputs> extends Context {
  key: Key;
  /** What `outputs` returned. */
  outputs: Outputs;
  now: Date;
}

/** The keys that a change to an object touches. The object may be gone, and the event may be forged. */
export type KeyMapper = (changed: Key, context: Context & { kinds: Kind<CustomObject>[] }) => Key[] | Promise<Key[]>;

export interface Trigger {
  kind: Kind;
  keys: KeyMapper;
  /** Events for other names are filtered out before they can wake the function. */
  name?: { prefix?: string; suffix?: string };
  /** The one namespace to hear from, watched or not. By default: the watched ones. */
  namespace?: (settings: Settings) => string | undefined;
}

/** The kinds that a function may touch, by what a plan does to them. Its RBAC role is generated from this. */
export interface Access {
  /** `cluster.get` and `cluster.list`. Implied for the kinds in `for` and `apply`. */
  read?: Kind[];
  /** `cluster.get` only. */
  get?: Kind[];
  /** `apply`, `create` and `rehearse`. */
  apply?: Kind[];
  patch?: Kind[];
  /** `remove` and `prune`. */
  remove?: Kind[];
  evict?: Kind[];
  /** `status`, on the kinds in `for`. Implied by `condition`. */
  status?: boolean;
  /** The only namespaces in which it needs all this, watched or not. By default: the watched ones. */
  namespaces?: (settings: Settings) => string[];
}

/**
 * One concern. An event only says which keys to look at; `plan` works out from the cluster what should change, and
 * the runtime changes it. A plan may run at any time, in any instance, and twice.
 */
export interface FunctionDefinition<Subject extends KubeObject = KubeObject, Outputs = unknown> {
  name: string;
  system: System;
  /** False where the settings leave the function nothing to do; it is then neither run nor deployed. */
  enabled?(settings: Settings): boolean;
  /** The kinds of its keys. */
  for: Kind<Subject>[];
  /** Every key, for a sweep. By default: each object of the kinds in `for`, a change to which also wakes its key. */
  keys?(context: Context): Key[] | Promise<Key[]>;
  /** False for an object that is another controller's. It is not planned, and our part of its status is withdrawn. */
  handles?(subject: Subject, settings: Settings): boolean;
  on: Trigger[];
  access: Access;
  /** What a warm instance keeps in memory. If that covers all that a plan reads, it runs only when that changes. */
  cache?: CachePolicy;
  /** The type of the one condition that it keeps on the key's object. A failed plan sets it to False. */
  condition?: string;
  /**
   * Reads the objects that the plan may overwrite. It runs before anything else is read, and each write is conditional
   * on what it saw, so a slow plan can never replace the output of one that had newer inputs.
   */
  outputs?(key: Key, context: Context): Promise<Outputs>;
  /** Throw `Invalid` for a fault in the subject itself: nothing is then written but its condition and an Event. */
  plan(subject: Subject, context: PlanContext<Outputs>): Plan | Promise<Plan>;
  /** Plans a key whose object does not exist. By default there is nothing to do. */
  planAbsent?(context: PlanContext<Outputs>): Plan | Promise<Plan>;
  /** Counters of the events that it has answered, for kinds that wake it. */
  counts?: { metric: Metric; kind: Kind; change: "add" | "delete" }[];
  /** Gauges computed from the cluster when `/metrics` is scraped: a function that scales to zero has no memory. */
  gauges?(context: Context): Promise<Sample[]>;
}

export const defineFunction = <Subject extends KubeObject, Outputs = undefined>(
  definition: FunctionDefinition<Subject, Outputs>,
) => definition;

export const changed = (kind: Kind, keys: KeyMapper, filter: Pick<Trigger, "name" | "namespace"> = {}): Trigger => ({
  kind,
  keys,
  ...filter,
});

export const keyOf = (kind: Kind, { namespace, name }: Name): Key => ({ kind, namespace, name });

/** Everything that wakes a function, its own kinds included. */
export const triggersOf = (fn: FunctionDefinition): Trigger[] => [
  ...(fn.keys ? [] : fn.for.map((kind) => changed(kind, (key) => [key]))),
  ...fn.on,
];
