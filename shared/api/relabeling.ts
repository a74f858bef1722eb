import * as z from "zod";
import { count, text, texts } from "./fields.ts";

const actions = [
  "Replace",
  "Keep",
  "Drop",
  "HashMod",
  "LabelMap",
  "LabelDrop",
  "LabelKeep",
  "Lowercase",
  "Uppercase",
  "KeepEqual",
  "DropEqual",
];

export const relabeling = z.strictObject({
  action: z.enum(actions.flatMap((action) => [action.toLowerCase(), action])).default("replace"),
  sourceLabels: texts,
  separator: text,
  regex: text,
  modulus: count,
  targetLabel: text,
  replacement: text,
});
export type Relabeling = z.infer<typeof relabeling>;

export const relabelings = z.array(relabeling).optional();
