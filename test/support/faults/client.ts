import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../../shared/kube/api-error.ts";
import { KubeClient } from "../../../shared/kube/client.ts";

const READ_FAULTS = ["410", "429", "500", "timeout"];
const WRITE_FAULTS = ["409", "429", "500", "timeout", "lost answer", "late write", "kill", "kill after write"];
const ODDS = { read: 0.02, write: 0.2, slow: 0.1 };

/** The real API server as one instance sees it while `storm.raging`. Once killed, it sends nothing more. */
export class FaultyClient extends KubeClient {
  dead = false;

  constructor(connection, storm, killed = undefined) {
    super(connection);
    Object.assign(this, { storm, killed });
  }

  override async open(method, path, options) {
    const { raging, dice, faults } = this.storm;
    // A slow request lets the other instance overtake this one.
    if (raging && dice.chance(ODDS.slow)) await sleep(dice.below(150));
    if (this.dead) throw new ApiError(0, "killed");
    const send = () => super.open(method, path, options);
    const reads = method === "GET";
    if (!raging || !dice.chance(reads ? ODDS.read : ODDS.write)) return send();

    const fault = dice.pick(reads ? READ_FAULTS : WRITE_FAULTS);
    faults.add(fault);
    const unheard = () => send().then((response) => response.resume(), String);
    if (fault === "lost answer" || fault === "kill after write") await unheard();
    if (fault === "late write") this.storm.late.push(sleep(dice.below(2500)).then(unheard));
    if (fault.startsWith("kill")) {
      this.dead = true;
      this.killed();
    }
    throw new ApiError(Number(fault) || 0, `${method} ${path}: injected ${fault}`);
  }
}
