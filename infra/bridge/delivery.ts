import { setMaxListeners } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "../../shared/runtime/log.ts";
import type { Message } from "./messages.ts";

export interface Subscriber {
  url: string;
  wants(object: NonNullable<Message["object"]>): boolean;
}

/** As the Broker is configured: about 205 s in all, which outlasts a restart of the API server. */
export const RETRIES = 10;
export const FIRST_DELAY_MS = 200;

/** Enough for a burst to share runs, while a slow function holds up only its own events. */
const REQUESTS_PER_SUBSCRIBER = 64;

const isRetried = (status: number) => status === 0 || status >= 500 || [404, 408, 409, 429].includes(status);

/** Fans messages out over HTTP as an asynchronous Broker does: at once, unordered, and each with its own retries. */
export class Delivery {
  private readonly stopping = new AbortController();
  private readonly lanes: { subscriber: Subscriber; agent: http.Agent }[];

  constructor(
    subscribers: Subscriber[],
    private readonly log: Logger,
  ) {
    setMaxListeners(0, this.stopping.signal);
    this.lanes = subscribers.map((subscriber) => ({
      subscriber,
      agent: new http.Agent({ keepAlive: true, maxSockets: REQUESTS_PER_SUBSCRIBER }),
    }));
  }

  publish(message: Message): void {
    for (const { subscriber, agent } of this.lanes) {
      if (!message.object || subscriber.wants(message.object)) void this.deliver(subscriber.url, agent, message);
    }
  }

  stop(): void {
    this.stopping.abort();
    for (const { agent } of this.lanes) agent.destroy();
  }

  private async deliver(url: string, agent: http.Agent, message: Message) {
    const { signal } = this.stopping;
    for (let attempt = 0; !signal.aborted; attempt++) {
      const { status, retryAfter } = await exchange(url, message, { agent, signal });
      if (status >= 200 && status < 300) return;
      if (!isRetried(status) || attempt === RETRIES) {
        this.log.warn({ url, status, event: message.headers["ce-id"] }, "event dropped; the next sweep covers it");
        return;
      }
      await sleep(Math.max(FIRST_DELAY_MS * 2 ** attempt, retryAfter * 1000), undefined, { signal }).catch(() => {});
    }
  }
}

/** The answer's status, or 0 if there was none. */
export const post = async (url: string, message: Message, options: http.RequestOptions = {}) =>
  (await exchange(url, message, options)).status;

function exchange(url: string, { headers, body }: Message, options: http.RequestOptions) {
  return new Promise<{ status: number; retryAfter: number }>((resolve, reject) => {
    const request = http.request(url, { ...options, method: "POST", headers }, (response) => {
      response.on("error", reject).resume();
      resolve({ status: response.statusCode ?? 0, retryAfter: Number(response.headers["retry-after"]) || 0 });
    });
    request.on("error", reject).end(body);
  }).catch(() => ({ status: 0, retryAfter: 0 }));
}
