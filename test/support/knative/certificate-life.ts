// The life of a Certificate, which any way of running promfn must get through on events alone.
import { expect } from "vitest";
import { Certificate } from "../../../shared/api/voyager-kinds.ts";
import { Secret } from "../../../shared/kube/kinds.ts";
import { account, certificate, chainIn, conditionsOf, verifies } from "../acme.ts";
import { apply, eventually } from "../cluster.ts";

/** Needs pebble's settings. */
export async function certificateLife(client, namespace, root) {
  const get = (kind, name) => client.get(kind, { namespace, name });
  const reports = (name, conditions) =>
    eventually(async () => expect(conditionsOf(await get(Certificate, name))).toMatchObject(conditions));

  // With no pod to answer it, this one gets as far as its order.
  const http = { challengeProvider: { http: { ingress: { name: "absent" } } } };
  await apply(namespace, [certificate("c", ["*.c.test"]), certificate("h", ["h.test"], http)], client);
  await reports("c", { Failed: { reason: "InvalidAccount" } });
  await apply(namespace, account(), client);
  await reports("c", { Issued: {} });
  expect(verifies(chainIn(await get(Secret, "tls-c")), root)).toBe(true);

  expect(await get(Secret, "h-acme-order")).toBeDefined();
  await client.remove(Certificate, { namespace, name: "h" });
  await eventually(async () => expect(await get(Secret, "h-acme-order")).toBeUndefined());
}
