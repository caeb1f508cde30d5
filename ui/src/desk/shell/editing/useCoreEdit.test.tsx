import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { useState } from "react";
import { afterEach, expect, test } from "vitest";
import { DeskContext } from "../context";
import type { DeskServices } from "../context";
import { useCoreEdit } from "./useCoreEdit";

afterEach(cleanup);

function Form({ core }: { core: (text: string) => Promise<string> }) {
  const [text, setText] = useState("a");
  const edit = useCoreEdit(text, setText);
  return (
    <>
      <input value={text} onChange={({ target }) => setText(target.value)} />
      <button onClick={() => edit(core)} />
    </>
  );
}

/** A core that adds a "!", and does not reply until it is released. */
function openForm() {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  render(
    <DeskContext value={{ attempt: (call) => call() } as DeskServices}>
      <Form core={(text) => released.then(() => `${text}!`)} />
    </DeskContext>,
  );
  return { release, button: screen.getByRole("button"), input: screen.getByRole<HTMLInputElement>("textbox") };
}

test("what is typed while the core is slow to reply is kept", async () => {
  const { release, button, input } = openForm();
  fireEvent.click(button);
  fireEvent.change(input, { target: { value: "ab" } });
  release();
  await expect.poll(() => input.value).toBe("ab!");
});

test("two clicks before the first reply both count", async () => {
  const { release, button, input } = openForm();
  fireEvent.click(button);
  fireEvent.click(button);
  release();
  await expect.poll(() => input.value).toBe("a!!");
});
