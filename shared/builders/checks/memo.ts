/** Remembers a pure function's answers by key, and forgets the oldest once the keys add up to `budget` characters. */
export function boundedMemo<Value>(budget: number): (key: string, compute: () => Value) => Value {
  const answers = new Map<string, Value>();
  let used = 0;
  return (key, compute) => {
    if (answers.has(key)) return answers.get(key) as Value;
    const value = compute();
    answers.set(key, value);
    used += key.length;
    for (const oldest of answers.keys()) {
      if (used <= budget) break;
      answers.delete(oldest);
      used -= oldest.length;
    }
    return value;
  };
}
