// The life of an Ingress, which any way of running promfn must get through on events alone.
import { expect } from "vitest";
import { ServiceMonitor } from "../../../shared/api/kinds.ts";
import { VoyagerIngress } from "../../../shared/api/voyager-kinds.ts";
import { ConfigMap, Deployment, Service } from "../../../shared/kube/kinds.ts";
import { apply, eventually } from "../cluster.ts";
import { backing, MONITORED, sliceOf, standard, tlsSecret, to, voyager } from "../ingress.ts";

export async function ingressLife(client, namespace, quiet) {
  const get = (kind, name) => client.get(kind, { namespace, name });
  const until = (check) => eventually(check).then(quiet);
  async function change(objects, name, expected) {
    await apply(namespace, objects, client);
    await until(async () => expect((await get(ConfigMap, name)).data["haproxy.cfg"]).toContain(expected));
  }

  const spec = { defaultBackend: to("app") };
  await apply(namespace, voyager({ ...spec, tls: [{ secretName: "cert" }] }, MONITORED), client);
  await until(async () => expect((await get(VoyagerIngress, "web")).status.conditions[0].reason).toBe("Invalid"));
  await change(tlsSecret("cert", "a.test"), "voyager-web", "bind :443 ssl");
  await change([...backing("app", "192.0.2.1"), standard(spec, {}, "plain")], "voyager-plain", "192.0.2.1:8080");
  await change(sliceOf("app", ["192.0.2.2"]), "voyager-web", "192.0.2.2:8080");

  const outputs = [ConfigMap, Deployment, Service].map((kind) => [kind, "voyager-web"]);
  for (const [kind, name] of [...outputs, [ServiceMonitor, `voyager-${namespace}-web`]]) {
    const { metadata } = await get(kind, name);
    await client.remove(kind, { namespace, name });
    await until(async () => expect((await get(kind, name)).metadata.uid).not.toBe(metadata.uid));
  }
  await apply(namespace, standard({ ...spec, ingressClassName: "other" }, {}, "plain"), client);
  await until(async () => expect(await get(ConfigMap, "voyager-plain")).toBeUndefined());
}
