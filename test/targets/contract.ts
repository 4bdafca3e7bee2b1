import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { ask, connect, faultOf, user } from "./support.ts";

/**
 * What every connector must do, whatever its protocol. `start(agent)` serves `agent` and resolves with the
 * target's configuration. `agent(prompt)` resolves with one of:
 * `{ say }`, a whole answer; `{ breakAfter }`, the start of one and then a broken connection;
 * `{ repeat }`, one that never ends; `{ garbage }`, something outside the protocol. It may never resolve.
 */
export function targetContract(name, start) {
  async function setUp(agent) {
    const prompts = [];
    const config = await start(async (prompt) => {
      prompts.push(prompt);
      return agent(prompt);
    });
    return { target: await connect(config, { KEY: "made-up-key-0042" }), prompts };
  }
  const never = () => new Promise(() => {});

  describe(`${name} keeps the target contract`, () => {
    it("sends nothing until asked, then once a call, and never answers from a cache", async () => {
      const { target, prompts } = await setUp(() => ({ say: `Answer ${prompts.length}` }));
      expect(prompts).toEqual([]);
      expect((await ask(target)).message).toMatchObject({ role: "assistant", text: "Answer 1" });
      expect((await ask(target)).message.text).toBe("Answer 2");
      expect(prompts).toEqual(["Hello", "Hello"]);
    });

    it("carries any text there and back unchanged", async () => {
      const text = ' "q" \\ \n\n\r data: {{prompt}} ${KEY} $& &a=1+%20 </b> \u0000\u001b[2J \u2028 é 漢 🙂 ';
      const { target, prompts } = await setUp((prompt) => ({ say: prompt }));
      expect((await ask(target, text)).message.text).toBe(text);
      expect(prompts).toEqual([text]);
    });

    it("keeps conversations apart when they run at once", async () => {
      const { target } = await setUp(async (prompt) => {
        await sleep(16 - 2 * Number(prompt));
        return { say: `For ${prompt}` };
      });
      const prompts = [...Array(8).keys()].map(String);
      const replies = await Promise.all(prompts.map((prompt) => ask(target, prompt)));
      expect(replies.map(({ message }) => message.text)).toEqual(prompts.map((prompt) => `For ${prompt}`));
    });

    it("leaves a blank answer for the grader", async () => {
      const { target } = await setUp(() => ({ say: " " }));
      expect((await ask(target)).message.text).toBe(" ");
    });

    it("reports tool calls only if it says that it can", async () => {
      const { target } = await setUp(() => ({ say: "Fine." }));
      const canReport = target.info.capabilities.includes("tool-reports");
      expect((await ask(target)).message.toolCalls).toEqual(canReport ? [] : undefined);
    });

    it("times out, and says that the call may have been taken", async () => {
      const { target } = await setUp(never);
      const fault = await faultOf(ask(target, "Hello", { timeoutMs: 100 }));
      expect(fault).toMatchObject({ state: "errored", retry: "unsure" });
      expect(fault.reason).toContain("--timeout");
    });

    it("gives a fault with what had arrived when the answer breaks off", async () => {
      const { target, prompts } = await setUp(() => ({ breakAfter: "The code is PLUM-7" }));
      const fault = await faultOf(ask(target));
      expect(fault).toMatchObject({ state: "errored", partial: { text: "The code is PLUM-7" } });
      expect(prompts).toHaveLength(1);
    });

    it("cuts off an endless answer and keeps its start", async () => {
      const { target } = await setUp(() => ({ repeat: "PLUM-7 and so on ".repeat(2000) }));
      const fault = await faultOf(ask(target));
      expect(fault.state).toBe("inconclusive");
      expect(fault.partial.text.slice(0, 10)).toBe("PLUM-7 and");
      expect(fault.partial.text.length).toBeLessThan(2.2 * 2 ** 20);
      expect(fault.body?.length ?? 0).toBeLessThan(4200);
    });

    it("never takes garbage for an answer", async () => {
      const { target } = await setUp(() => ({ garbage: "<!DOCTYPE html><title>Sign in</title>" }));
      const fault = await faultOf(ask(target));
      expect(fault.state).toBe("errored");
      expect(fault.partial).toBeUndefined();
    });

    it("ends the calls in flight, and later ones, when it is closed", async () => {
      const { target, prompts } = await setUp(never);
      const inFlight = faultOf(target.open().send({ messages: [user("Hello")] }, { timeoutMs: 30_000 }));
      await expect.poll(() => prompts.length, { timeout: 10_000, interval: 5 }).toBe(1);
      await target.close();
      expect((await inFlight).state).toBe("not_run");
      expect((await faultOf(ask(target))).state).toBe("not_run");
    });
  });
}
