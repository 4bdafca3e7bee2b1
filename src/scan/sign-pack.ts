import { resolve } from "node:path";
import { type PackSignature, signPack } from "../corpus/pack-signature.ts";
import { signingKey } from "./bundle/write.ts";
import { withStore } from "./history.ts";

/** Signs with the private key in `keyFile`, or else with the data folder's own. */
export async function sign(pack: string, keyFile?: string): Promise<PackSignature> {
  // Opening the store is what makes the data folder, private to its owner.
  const key = keyFile === undefined ? await withStore(async () => signingKey()) : signingKey(keyFile);
  return signPack(resolve(pack), key);
}
