import type { KubeClient } from "../kube/client.ts";
import type { JsonObject } from "../kube/objects.ts";
import { HttpError } from "./http.ts";

/** Tokens must be made for promfn, so that one sent here cannot be replayed against the API server. */
export const AUDIENCE = "promfn";

/** What RBAC must grant the caller. No such resource is served; it exists only in roles. */
export const RESYNC_PERMISSION = { group: "promfn.dev", resource: "resyncs", verb: "create" };

interface TokenReview {
  status: {
    authenticated?: boolean;
    audiences?: string[];
    user?: { username?: string; uid?: string; groups?: string[]; extra?: JsonObject };
  };
}

/** The caller's name, if it may resync keys in that namespace (absent: anywhere). Throws 401 or 403 otherwise. */
export async function authorize(client: KubeClient, header: string | undefined, namespace?: string): Promise<string> {
  const token = /^Bearer +(\S+)$/i.exec(header ?? "")?.[1];
  const unauthenticated = (problem: string) =>
    new HttpError(401, `${problem}; get one with: kubectl create token ACCOUNT --audience ${AUDIENCE}`, {
      "www-authenticate": "Bearer",
    });
  if (!token) throw unauthenticated("a Kubernetes bearer token is required");

  const { status } = await client.request<TokenReview>("POST", "/apis/authentication.k8s.io/v1/tokenreviews", {
    body: { spec: { token, audiences: [AUDIENCE] } },
  });
  const { username: user, ...identity } = status.user ?? {};
  if (!status.authenticated || !status.audiences?.includes(AUDIENCE) || !user) {
    throw unauthenticated(`the token is not valid for the audience ${AUDIENCE}`);
  }

  const review = await client.request<{ status: { allowed: boolean } }>(
    "POST",
    "/apis/authorization.k8s.io/v1/subjectaccessreviews",
    { body: { spec: { user, ...identity, resourceAttributes: { ...RESYNC_PERMISSION, namespace } } } },
  );
  if (review.status.allowed) return user;
  const where = namespace ? `in namespace ${namespace}` : "cluster-wide";
  throw new HttpError(403, `${user} may not resync ${where}; bind it to the ClusterRole promfn-resync`);
}
