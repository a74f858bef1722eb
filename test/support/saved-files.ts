// One object, saved in the ways that people and tools save it.
const type = { apiVersion: "monitoring.coreos.com/v1", kind: "Probe" };
export const probe = { ...type, metadata: { name: "a" }, spec: { jobName: "é" } };
export const HEAD = "apiVersion: monitoring.coreos.com/v1\nkind: Probe\nmetadata:\n  name: a\n";
const text = `${HEAD}spec:\n  jobName: é\n`;
const json = JSON.stringify(probe, undefined, "\t");
const wide = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const holding = (spec) => [{ ...probe, spec }];

/** The content of a file, and the objects that kubectl reads from it. */
export const SAVED = {
  "CRLF and a byte order mark": [`\ufeff${text.replaceAll("\n", "\r\n")}`, [probe]],
  "UTF-16 from PowerShell": [wide, [probe]],
  "big-endian UTF-16": [Buffer.from(wide).swap16(), [probe]],
  "Helm's comments and empty documents": [`---\n# Source: a.yaml\n---\n\n---\n# Source: b.yaml\n${text}---\n`, [probe]],
  "one JSON object after another": [`${json}\n${json}${json}`, [probe, probe, probe]],
  "a List": [JSON.stringify({ apiVersion: "v1", kind: "List", items: [probe, probe] }), [probe, probe]],
  "a list whose items have no kind": [
    JSON.stringify({ ...type, kind: "ProbeList", items: [{ metadata: probe.metadata, spec: probe.spec }] }),
    [probe],
  ],
  "YAML 1.1's booleans": [
    `${HEAD}spec: {on: [y, No, off, "no", ~]}`,
    holding({ true: [true, false, false, "no", null] }),
  ],
  "Go's numbers": [
    `${HEAD}spec: {v: [0440, 0o10, 08, 0x1F, -0b11, 1_000, 1e3, 1.10, .5, "1:30", 1e, _1]}`,
    holding({ v: [288, 8, 8, 31, -3, 1000, 1000, 1.1, 0.5, "1:30", "1e", "_1"] }),
  ],
  "dates and tags": [
    `${HEAD}spec: {v: [2020-01-01, 2020-01-01T00:00:00Z, !!binary aGk=, !mine text, !!str 1]}`,
    holding({ v: ["2020-01-01", "2020-01-01T00:00:00Z", "hi", "text", "1"] }),
  ],
  "merges, which replace the keys before them": [
    `${HEAD}spec:\n  a: &a {p: 1, q: 1}\n  b:\n    <<: *a\n    p: 2\n  c:\n    p: 2\n    <<: [*a, {r: 3}]\n`,
    holding({ a: { p: 1, q: 1 }, b: { p: 2, q: 1 }, c: { p: 1, q: 1, r: 3 } }),
  ],
  "a repeated key": [`${HEAD}spec:\n  a: 1\n  a: 2\n`, holding({ a: 2 })],
};
