export { findText, holdsText, mapText } from "../model/map-text.ts";
