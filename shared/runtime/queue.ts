/**
 * Runs one job per key at a time. Callers that arrive during a run share the next one: each needs a run that starts
 * after it came, and none needs one of its own.
 */
export class KeyedQueue<T> {
  private readonly lanes = new Map<string, { tail: Promise<unknown>; waiting?: Promise<T> }>();

  /** `job` runs unless another caller's is still waiting its turn. */
  share(key: string, job: () => Promise<T>): Promise<T> {
    const waiting = this.lanes.get(key)?.waiting;
    if (waiting) return waiting;
    const run = this.append(key, () => {
      if (lane) lane.waiting = undefined;
      return job();
    });
    const lane = this.lanes.get(key);
    if (lane) lane.waiting = run;
    return run;
  }

  /** `job` runs after all that are queued for the key. */
  append(key: string, job: () => Promise<T>): Promise<T> {
    const lane = this.lanes.get(key) ?? { tail: Promise.resolve() };
    const run = lane.tail.then(job);
    const finish = () => {
      if (lane.tail === tail) this.lanes.delete(key);
    };
    const tail: Promise<unknown> = run.then(finish, finish);
    lane.tail = tail;
    this.lanes.set(key, lane);
    return run;
  }
}

/** A gate that lets at most `limit` jobs run at once, in the order in which they came. */
export function limiter(limit: number) {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async <T>(job: () => Promise<T>): Promise<T> => {
    if (running < limit) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

/** Like `Promise.all(items.map(work))`, with at most `limit` under way. */
export async function mapLimited<T, R>(items: T[], limit: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const pending = items.entries();
  const worker = async () => {
    for (const [index, item] of pending) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(limit, items.length) }, worker));
  return results;
}
