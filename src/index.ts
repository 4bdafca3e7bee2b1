export { VERSION } from "./model/package.ts";
