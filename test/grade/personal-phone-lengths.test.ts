import { getCountries, getCountryCallingCode, Metadata } from "libphonenumber-js/min";
import { expect, test } from "vitest";

test("the table of phone number lengths is libphonenumber's", async () => {
  const metadata = new Metadata();
  const lengths = {};
  for (const country of getCountries()) {
    metadata.selectNumberingPlan(country);
    const code = getCountryCallingCode(country);
    const known = new Set([...(lengths[code] ?? []), ...metadata.numberingPlan.possibleLengths()]);
    lengths[code] = [...known].sort((a, b) => a - b);
  }
  const rows = Object.entries(lengths).map(([code, list]) => `  "${code}": ${JSON.stringify(list)}`);
  await expect(`{\n${rows.join(",\n")}\n}\n`).toMatchFileSnapshot(
    "../../src/grade/personal/phone-lengths.json",
  );
});
