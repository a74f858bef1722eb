/**
 * Remembers what was built from an object for as long as that object is in memory. A mirror keeps an object's identity
 * until it changes, so with the cache off, nothing is ever found here.
 */
export class Memo<T> {
  private readonly entries = new WeakMap<object, { owner: string; context: string; value: T }[]>();

  /**
   * @param owner whom the result is for. Each owner keeps one result per object.
   * @param context all else that the result depends on
   */
  get(object: object, owner: string, context: string, build: () => T, isValid = (_: T) => true): T {
    const entries = this.entries.get(object) ?? [];
    const known = entries.find((entry) => entry.owner === owner);
    if (known?.context === context && isValid(known.value)) return known.value;
    const entry = { owner, context, value: build() };
    this.entries.set(object, [...entries.filter((other) => other !== known), entry]);
    return entry.value;
  }
}
