import { gzipSync } from "node:zlib";
import { Invalid } from "../../api/invalid.ts";
import { Secret } from "../../kube/kinds.ts";
import { typeOf } from "../../kube/objects.ts";
import { baseName, generatedMetadata, type WorkloadName } from "../workload/identity.ts";

export const CONFIG_KEY = "prometheus.yaml.gz";

const SECRET_BYTES = 1024 * 1024;
const OS_BYTE = 9;
const UNIX = 3;

export function configSecret(workload: WorkloadName, text: string): Secret {
  const packed = gzipSync(text);
  // The one byte of the header that would differ between machines.
  packed[OS_BYTE] = UNIX;
  if (packed.length > SECRET_BYTES) {
    const problem = `the config is ${packed.length} bytes gzipped, and a Secret holds ${SECRET_BYTES}: select fewer monitors`;
    throw new Invalid("", problem, "ConfigTooLarge");
  }
  return {
    ...typeOf(Secret),
    metadata: generatedMetadata(workload, baseName(workload)),
    data: { [CONFIG_KEY]: packed.toString("base64") },
  };
}
