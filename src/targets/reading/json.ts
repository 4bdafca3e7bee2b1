export { parseJson } from "../../model/json.ts";
