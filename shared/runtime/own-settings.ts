// The settings that a function declares for itself. Only that function's bundle has their schema.
import type { FunctionDefinition } from "./function.ts";
import { complaint, type Settings, SettingsError, variableOf } from "./settings.ts";

/**
 * The common settings with the function's own among them. A bad value throws here. A required one that is unset throws
 * only when it is read: offline every system runs, and most have nothing to plan.
 */
export function settingsFor(fn: FunctionDefinition, common: Settings): Settings {
  if (!fn.settings) return common;
  const settings = { ...common };
  for (const [name, schema] of Object.entries(fn.settings.shape)) {
    const text = common.variables[variableOf(name)];
    const { data, error } = schema.safeParse(text);
    const refuse = () => {
      throw new SettingsError(complaint(name, text, error?.issues[0]?.message));
    };
    if (error && text !== undefined) refuse();
    Object.defineProperty(settings, name, error ? { get: refuse } : { value: data, enumerable: true });
  }
  return settings;
}

/** Throws unless the functions have every setting that they require. */
export function requireSettings(functions: FunctionDefinition[], common: Settings): void {
  for (const fn of functions) {
    const settings = settingsFor(fn, common);
    for (const name of Object.keys(fn.settings?.shape ?? {})) Reflect.get(settings, name);
  }
}

/** The function with what its `gated` adds under these settings made part of `on` and `access`. */
export function configured(fn: FunctionDefinition, common: Settings): FunctionDefinition {
  if (!fn.gated) return fn;
  const { on = [], access = {} } = fn.gated(settingsFor(fn, common));
  const lists = Object.entries(access).map(([use, more]) => [
    use,
    [Reflect.get(fn.access, use) ?? [], more ?? []].flat(),
  ]);
  return { ...fn, gated: undefined, on: [...fn.on, ...on], access: { ...fn.access, ...Object.fromEntries(lists) } };
}
