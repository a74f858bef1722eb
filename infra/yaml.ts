import yaml from "js-yaml";

/** Strings that js-yaml leaves bare, but that Go's YAML reader takes for numbers. */
const NUMBER_TO_GO = /^[-+]?(0[xX][\da-fA-F_]+|[\d.][\d_.]*([eE][-+]?[\d_]+)?)$/;

const schema = yaml.DEFAULT_SCHEMA.extend({
  implicit: [new yaml.Type("!go-number", { kind: "scalar", resolve: (text) => NUMBER_TO_GO.test(text) })],
});

/** YAML for people, which kubectl and Prometheus still read as the same value. */
export const toYaml = (value: unknown) =>
  yaml.dump(value, { schema, noRefs: true, lineWidth: -1, quotingType: '"', skipInvalid: true });
