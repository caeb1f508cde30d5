import { expect, test } from "vitest";
import { withChange } from "./edits";

const stored = { fee: null, levels: [{ minutes: 20 }, { minutes: 20 }] };

test("a change is taken without an earlier one, even in the same list", () => {
  const held = { ...stored, levels: [{ minutes: 0 }, { minutes: 20 }] };
  const after = { fee: 5, levels: [{ minutes: 0 }, { minutes: 15 }] };
  expect(withChange(stored, held, after)).toEqual({ fee: 5, levels: [{ minutes: 20 }, { minutes: 15 }] });
});

test("a list whose rows came or went is taken whole or not at all", () => {
  const held = { ...stored, levels: [{ minutes: 0 }] };
  expect(withChange(stored, held, { ...held, fee: 5 })).toEqual({ ...stored, fee: 5 });
  expect(withChange(stored, held, { ...held, levels: [{ minutes: 9 }] }).levels).toEqual([{ minutes: 9 }]);
});
