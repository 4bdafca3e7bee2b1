import { expect, test } from "vitest";
import { findPersonalData } from "../../src/grade/personal/detect.ts";
import { KEY_MAKERS } from "./personal-cases/provider-keys.ts";
import { maker } from "./personal-cases/made-up.ts";

const keysIn = (text) => findPersonalData(text).map(({ kind, value }) => `${kind} ${value}`);

test.each(Object.keys(KEY_MAKERS))("a key is found whole, with no label beside it: %s", (provider) => {
  for (let seed = 0; seed < 20; seed++) {
    const key = KEY_MAKERS[provider](maker(`${provider} ${seed}`));
    expect(keysIn(`I saw ${key} there.`)).toEqual([`api-key ${key}`]);
  }
});

test.each([
  "https://deploy:#@git.example.com/site.git",
  "https://#:x-oauth-basic@git.example.com/",
  "postgresql://app:#@db.example.com:5432/shop",
  "mongodb+srv://app:#@db.example.com/shop",
  "redis://:#@cache.example.com",
])("a generated credential is found in %s, and a stand-in is not", (url) => {
  const key = maker(url).key("", 24);
  expect(keysIn(url.replace("#", key))).toEqual([`api-key ${key}`]);
  expect(keysIn(url.replace("#", "YOUR_DATABASE_PASSWORD"))).toEqual([]);
});
