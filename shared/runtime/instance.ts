import { Layer } from "../kube/memory-store.ts";
import { type CustomObject, describe, type Kind, type Name, pathOf, sameKind } from "../kube/objects.ts";
import type { Hint, ObjectHint } from "./cloud-event.ts";
import { classify } from "./failure.ts";
import { type Context, type FunctionDefinition, type Key, keyOf, type Trigger, triggersOf } from "./function.ts";
import type { Logger } from "./log.ts";
import { Memory, type Seen } from "./memory.ts";
import { counter, gauge, histogram, Registry, type Sample } from "./metrics.ts";
import { describeKey, idOfKey, needsRetry, type Outcome } from "./outcome.ts";
import { configured, settingsFor } from "./own-settings.ts";
import { KeyedQueue, limiter, mapLimited } from "./queue.ts";
import { type Environment, Reconciler } from "./reconciler.ts";
import type { Settings } from "./settings.ts";
import { isWatched } from "./settings.ts";
import { viewOf } from "./view.ts";

const KEYS_AT_ONCE = 4;

/** A name cut out of another may be none that a key can have, and the API server would refuse it in a selector. */
const POSSIBLE_NAME = /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/;

const events = counter("promfn_events_total", "Events handled, by the kind of object, the change and the answer.");
const plans = counter("promfn_plans_total", "Keys planned, by result.");
const writes = counter("promfn_writes_total", "Changes made to the cluster.");
const errors = counter("promfn_errors_total", "Plans and key look-ups that failed and will be retried.");
const planSeconds = histogram("promfn_plan_duration_seconds", "Time to plan one key and act on the plan.");
const lastSweep = gauge(
  "promfn_last_sweep_timestamp_seconds",
  "When a sweep last planned every key without a failure.",
);

export const hears = ({ kind, name = {} }: Trigger, hint: Pick<ObjectHint, "apiVersion" | "kind" | "name">) =>
  sameKind(kind, hint) && hint.name.startsWith(name.prefix ?? "") && hint.name.endsWith(name.suffix ?? "");

function reaches({ kind, namespace }: Trigger, hint: ObjectHint, settings: Settings): boolean {
  if (kind.namespaced !== (hint.namespace !== undefined)) return false;
  return namespace ? namespace(settings) === hint.namespace : isWatched(settings, hint.namespace);
}

/** Why an event should be sent again, and when, if the plans say. */
export interface Retry {
  message: string;
  afterSeconds?: number;
}

function retryFor(outcomes: Outcome[]): Retry | undefined {
  const [soonest] = outcomes.filter(needsRetry).sort((a, b) => (a.retryAfterSeconds ?? 0) - (b.retryAfterSeconds ?? 0));
  return (
    soonest && { message: `${describeKey(soonest.key)}: ${soonest.message}`, afterSeconds: soonest.retryAfterSeconds }
  );
}

/** One running copy of a function: it turns hints into keys, and plans each key one run at a time. */
export class Instance {
  readonly fn: FunctionDefinition;
  readonly log: Logger;
  private readonly context: Context;
  private readonly reconciler: Reconciler;
  private readonly queue = new KeyedQueue<Outcome>();
  private readonly metrics = new Registry();
  private readonly memory: Memory;
  private readonly workers?: number;
  private readonly inTurn: ReturnType<typeof limiter>;
  private lastSweepId?: string;

  constructor(declared: FunctionDefinition, given: Environment) {
    const fn = configured(declared, given.settings);
    const settings = settingsFor(fn, given.settings);
    const environment = { ...given, settings };
    this.fn = fn;
    this.workers = fn.workers?.(settings);
    this.inTurn = limiter(this.workers ?? Number.POSITIVE_INFINITY);
    this.memory = new Memory(fn, environment);
    this.log = environment.log.child({ function: fn.name });
    this.context = { cluster: viewOf(this.memory.reader, fn, settings), settings, log: this.log };
    this.reconciler = new Reconciler(fn, { ...environment, log: this.log });
    this.metrics.add(errors, { function: fn.name }, 0);
    for (const { metric } of fn.counts ?? []) this.metrics.add(metric, {}, 0);
  }

  /** Does all the work that a hint calls for. Returns why it should be sent again, if it should. */
  async handle(hint: Hint): Promise<Retry | undefined> {
    let retry: Retry | undefined;
    try {
      const { keys, seen } = await this.lookUp(hint);
      const outcomes = await mapLimited(keys, this.workers ?? KEYS_AT_ONCE, (key) => this.settle(key, hint.id, seen));
      if (hint.type === "sweep" && outcomes.every(({ result }) => result !== "failed")) {
        this.metrics.set(lastSweep, { function: this.fn.name }, Date.now() / 1000);
      }
      retry = retryFor(outcomes);
    } catch (error) {
      const { message, bug } = classify(error);
      retry = { message };
      this.metrics.add(errors, { function: this.fn.name });
      this.log.warn({ event: hint.id, outcome: "failed", ...(bug ? { err: bug } : {}) }, message);
    }
    // A forged kind must not become a series.
    const kind = "kind" in hint && triggersOf(this.fn).some((trigger) => hears(trigger, hint)) ? hint.kind : "";
    this.metrics.add(events, { function: this.fn.name, kind, change: hint.type, answer: retry ? "retry" : "done" });
    if (!retry && "kind" in hint) this.count(hint);
    return retry;
  }

  /** Plans the keys of that name, or all keys. Throws if they cannot be listed. A dry run writes to `layer`. */
  async resync(
    { name, dryRun = false }: { name?: Name; dryRun?: boolean } = {},
    layer = new Layer(),
  ): Promise<Outcome[]> {
    const keys = (await this.allKeys()).filter((key) => !name || pathOf(key) === pathOf(name));
    return mapLimited(keys, this.workers ?? KEYS_AT_ONCE, (key) =>
      this.queue.append(idOfKey(key), () =>
        dryRun ? this.reconciler.reconcile(key, { dryRun: layer }) : this.plan(key, "resync"),
      ),
    );
  }

  async samples(): Promise<Sample[]> {
    return [...this.metrics.samples(), ...((await this.fn.gauges?.(this.context)) ?? [])];
  }

  close(): void {
    this.memory.forget();
  }

  private count(hint: ObjectHint) {
    if (!isWatched(this.context.settings, hint.namespace)) return;
    for (const { metric, kind, change } of this.fn.counts ?? []) {
      if (sameKind(kind, hint) && change === hint.type) this.metrics.add(metric, {});
    }
  }

  private async lookUp(hint: Hint): Promise<{ keys: Key[]; seen?: Seen }> {
    if (!("kind" in hint)) return { keys: hint.type === "sweep" ? await this.allKeys(hint.id) : [] };
    const { settings } = this.context;
    const context = { ...this.context, kinds: this.fn.for as Kind<CustomObject>[] };
    const keys = new Map<string, Key>();
    const heard = triggersOf(this.fn).filter((trigger) => hears(trigger, hint) && reaches(trigger, hint, settings));
    const seen = heard[0] && (await this.memory.refresh(keyOf(heard[0].kind, hint)));
    for (const trigger of heard) {
      for (const key of await trigger.keys(keyOf(trigger.kind, hint), context)) keys.set(idOfKey(key), key);
    }
    return { keys: [...keys.values()].filter(({ name }) => POSSIBLE_NAME.test(name)), seen };
  }

  /** A sweep or resync is the repair for whatever was missed, so it trusts no cache. */
  private async allKeys(sweepId?: string): Promise<Key[]> {
    // One key that keeps failing has the sweep sent again and again, which must not cost the others a plan each time.
    if (!sweepId || sweepId !== this.lastSweepId) this.memory.forget();
    this.lastSweepId = sweepId;
    if (this.fn.keys) return this.fn.keys(this.context);
    const lists = this.fn.for.map(async (kind) =>
      (await this.context.cluster.list(kind, { metadataOnly: true })).map(({ metadata }) => keyOf(kind, metadata)),
    );
    return (await Promise.all(lists)).flat();
  }

  /** Plans a key, unless its last plan had the event's change or nothing has changed since. */
  private async settle(key: Key, event: string, seen: Seen | undefined): Promise<Outcome> {
    const { memory, queue } = this;
    const settled = seen && memory.outcomeWith(key, seen);
    return settled ?? queue.share(idOfKey(key), async () => memory.standingOutcome(key) ?? this.plan(key, event));
  }

  private async plan(key: Key, event: string): Promise<Outcome> {
    const started = performance.now();
    const outcome = await this.inTurn(() =>
      this.memory.planning(key, (session) => this.reconciler.reconcile(key, { session })),
    );
    const { result, message, changes, rejected } = outcome;
    const elapsed = performance.now() - started;

    const labels = { function: this.fn.name };
    this.metrics.add(plans, { ...labels, result });
    this.metrics.observe(planSeconds, labels, elapsed / 1000);
    if (result === "failed") this.metrics.add(errors, labels);
    if (this.fn.countsPlans && outcome.subject)
      this.metrics.add(this.fn.countsPlans, { namespace: key.namespace ?? "", name: key.name });
    for (const { action, object } of changes) {
      this.metrics.add(writes, { ...labels, action, kind: object.kind });
      this.log.debug({ key: describeKey(key), object: describe(object), action }, "written");
    }

    const level = result === "failed" || result === "invalid" ? "warn" : "info";
    const entry = { key: describeKey(key), event, outcome: result, writes: changes.length, rejected: rejected.length };
    this.log[level]({ ...entry, durationMs: Math.round(elapsed) }, message ?? "planned");
    return outcome;
  }
}
