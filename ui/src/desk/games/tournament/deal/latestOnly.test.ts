import { expect, test, vi } from "vitest";
import { latestOnly } from "./latestOnly";

test("what is typed during a slow reply waits for it, and only the latest is sent", async () => {
  const sent: string[] = [];
  const replies: (() => void)[] = [];
  const send = latestOnly((value: string) => {
    sent.push(value);
    return new Promise((reply) => replies.push(reply));
  });
  send("1");
  await vi.waitFor(() => expect(sent).toEqual(["1"]));
  send("12");
  send("123");
  await Promise.resolve();
  expect(sent).toEqual(["1"]);
  replies[0]?.();
  await vi.waitFor(() => expect(sent).toEqual(["1", "123"]));
});
