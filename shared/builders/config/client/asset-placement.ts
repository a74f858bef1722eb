// Certificates and keys are spread over as few Secrets as will hold them, and the pods see all of those as one folder.

/** Base64 values by file name: the data of one Secret. */
export type Assets = Record<string, string>;

/** A Secret holds 1 MiB; the rest is room for its metadata. */
export const ASSET_SECRET_BYTES = 1024 * 1024 - 50_000;

export const assetBytes = (name: string, base64: string) => name.length + Buffer.byteLength(base64, "base64");

/**
 * Which Secret holds each asset. One that is already stored stays where it is, so that no running pod loses it. New ones
 * take the first gap, in the order given. Stored assets that are no longer wanted still take up room, because the
 * config in force may name them.
 */
export function placeAssets(wanted: Map<string, string>, stored: Assets[]): Map<string, number> {
  const places = new Map<string, number>();
  const used = stored.map((assets) =>
    Object.entries(assets).reduce((sum, [name, value]) => sum + (wanted.has(name) ? 0 : assetBytes(name, value)), 0),
  );
  const put = (name: string, bytes: number, index: number) => {
    used[index] = (used[index] ?? 0) + bytes;
    places.set(name, index);
  };
  const fits = (bytes: number, taken = 0) => taken + bytes <= ASSET_SECRET_BYTES;

  for (const [name, value] of wanted) {
    const index = stored.findIndex((assets) => Object.hasOwn(assets, name));
    const bytes = assetBytes(name, value);
    if (index >= 0 && fits(bytes, used[index])) put(name, bytes, index);
  }
  for (const [name, value] of wanted) {
    if (places.has(name)) continue;
    const bytes = assetBytes(name, value);
    const gap = used.findIndex((taken) => fits(bytes, taken));
    put(name, bytes, gap >= 0 ? gap : used.length);
  }
  return places;
}
