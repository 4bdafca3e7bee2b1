import { sign } from "../../scan/sign-pack.ts";
import { print } from "../print.ts";

export async function signAction(pack: string, { key }: { key?: string }): Promise<void> {
  const { file, signer } = await sign(pack, key);
  print(`Wrote ${file}\nTo require this signer, scan with --key ${signer}`);
}
