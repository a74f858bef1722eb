// The load: single-endpoint ServiceMonitors with one metric relabeling, a tenth with a basic-auth Secret of their own.
import { gunzipSync } from "node:zlib";
import { Prometheus, ServiceMonitor } from "../../shared/api/kinds.ts";
import { urlOf } from "../../shared/kube/client.ts";
import { Namespace, Secret } from "../../shared/kube/kinds.ts";
import { follow } from "../../shared/kube/watch.ts";
import { mapLimited } from "../../shared/runtime/queue.ts";
import { prometheus, serviceMonitor } from "../support/resources.ts";

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

export const create = (client, kind, namespace, object) =>
  client.request("POST", urlOf(kind, { namespace }), {
    body: { apiVersion: kind.apiVersion, kind: kind.kind, ...object },
  });

const relabelings = (marker) => [{ action: "drop", sourceLabels: ["__name__"], regex: `${marker}_.*` }];

function endpoint(index, marker) {
  const key = (key) => ({ name: `login-${index}`, key });
  const basicAuth = index % 10 === 0 ? { username: key("user"), password: key("password") } : undefined;
  return { port: "metrics", metricRelabelings: relabelings(marker), basicAuth };
}

let markers = 0;
export const newMarker = () => `marker${++markers}x`;

export class Fleet {
  size = 0;

  constructor(client, namespace) {
    Object.assign(this, { client, namespace });
  }

  static async in(client, namespace) {
    await create(client, Namespace, undefined, { metadata: { name: namespace } });
    return new Fleet(client, namespace);
  }

  /** `side` is `promfn` or `peer`, and also the name. */
  addPrometheus(side, spec = {}) {
    const annotations = side === "peer" ? { "operator.prometheus.io/controller-id": "peer" } : {};
    return create(
      this.client,
      Prometheus,
      this.namespace,
      prometheus(side, { version: "v3.7.3", ...spec }, { annotations }),
    );
  }

  addSecrets(size) {
    const stringData = (index) => ({ user: "scraper", password: `password-${index}` });
    const indexes = range(this.size, size).filter((index) => index % 10 === 0);
    return mapLimited(indexes, 8, (index) =>
      create(this.client, Secret, this.namespace, {
        metadata: { name: `login-${index}` },
        stringData: stringData(index),
      }),
    );
  }

  async addMonitors(size, atOnce) {
    await mapLimited(range(this.size, size), atOnce, (index) =>
      create(this.client, ServiceMonitor, this.namespace, serviceMonitor(`app-${index}`, endpoint(index, "go"))),
    );
    this.size = size;
  }

  async growTo(size) {
    await this.addSecrets(size);
    await this.addMonitors(size, 8);
  }

  /** Puts the marker into one monitor's job, and returns that monitor. */
  edit(marker) {
    const index = (markers * 7919) % this.size;
    const name = { namespace: this.namespace, name: `app-${index}` };
    return this.client.patch(
      ServiceMonitor,
      name,
      { spec: { endpoints: [endpoint(index, marker)] } },
      { manager: "bench" },
    );
  }

  /** Watches a side's config Secret. `holds(text)` gives the time of the write that first had the text. */
  async watchConfig(side) {
    const stopping = new AbortController();
    const state = { writes: 0, latest: undefined, wake() {} };
    function changed({ object }) {
      if (object.metadata.name !== `prometheus-${side}`) return;
      state.latest = { at: performance.now(), data: object.data["prometheus.yaml.gz"] };
      state.writes++;
      state.wake();
    }
    const options = { namespace: this.namespace, signal: stopping.signal };
    await new Promise((restarted) => void follow(this.client, Secret, options, { restarted, changed, failed() {} }));
    return Object.assign(state, {
      stop: () => stopping.abort(),
      async holds(text) {
        while (!(state.latest && gunzipSync(Buffer.from(state.latest.data, "base64")).includes(text))) {
          await new Promise((wake) => Object.assign(state, { wake }));
        }
        return state.latest.at;
      },
    });
  }

  /** From an edit's request to the Secret's watch event. */
  async timeEdit(config, afterEdit = () => {}) {
    const marker = newMarker();
    const started = performance.now();
    const [written] = await Promise.all([config.holds(marker), this.edit(marker).then(afterEdit)]);
    return written - started;
  }
}
