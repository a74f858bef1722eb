import type { RuleFile } from "../../shared/builders/rules/config-maps.ts";
import type { RuleContext } from "../../shared/builders/rules/context.ts";
import type { CustomObject } from "../../shared/kube/objects.ts";
import type { Rejection } from "../../shared/runtime/plan.ts";

interface Checked {
  files: RuleFile[];
  rejected: Rejection[];
  warnings: Rejection[];
}

export async function checkRules(rules: CustomObject[], context: RuleContext): Promise<Checked> {
  const checked: Checked = { files: [], rejected: [], warnings: [] };
  if (rules.length === 0) return checked;
  // Imported late, so that a start with no rule to check does not evaluate the parsers.
  const { ruleFile } = await import("../../shared/builders/rules/rule-file.ts");
  for (const object of rules) {
    const outcome = ruleFile(object, context);
    if ("rejection" in outcome) {
      checked.rejected.push({ object, message: outcome.rejection });
    } else {
      checked.files.push(outcome.file);
      if (outcome.warning) checked.warnings.push({ object, message: outcome.warning });
    }
  }
  return checked;
}
