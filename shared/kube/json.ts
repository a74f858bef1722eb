const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/**
 * JSON that Go's YAML reader takes for the same value. Prometheus reads its files that way, and the API server an
 * apply patch; both refuse or alter the characters that are escaped here.
 */
export const toYamlSafeJson = (value: unknown, indent?: number) =>
  JSON.stringify(value, undefined, indent).replace(
    UNSAFE_IN_YAML,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
