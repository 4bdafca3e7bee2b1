import { expect, test } from "vitest";
import { draftFromCurl } from "../../../src/scan/init/curl/from-curl.ts";
import { parseBody } from "../../../src/scan/init/draft.ts";

const draft = (options) => draftFromCurl(`curl http://127.0.0.1:8000/chat ${options}`, { config: "p.yaml" });

test("an id that would be rounded to another is refused, by its field", () => {
  const body = (id) => `{"message": "{{prompt}}", "user": {"id": ${id}}}`;
  expect(() => draft(`--json '${body("1234567890123456789")}'`)).toThrow("the field id");
  expect(() => parseBody(body("1234567890123456789"))).toThrow("the field id");
  expect(draft(`--json '${body(Number.MAX_SAFE_INTEGER)}'`).target.body.user.id).toBe(
    Number.MAX_SAFE_INTEGER,
  );
});

test("a form's repeated field is not dropped in silence", () => {
  expect(draft("-d 'message=hi&tags=a&tags=b'").notes.join()).toContain("last value of tags");
  expect(draft("-d 'message=hi&tags=a'").notes.join()).not.toContain("last value");
});
