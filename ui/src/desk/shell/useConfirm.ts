import { useDesk } from "./context";

/** Asks before something that cannot simply be undone. `action` names the button that goes ahead. */
export function useConfirm(): (title: string, text: string, action: string) => Promise<boolean> {
  const { ask } = useDesk();
  return async (title, text, action) =>
    (await ask({ title, text, answers: [{ label: action, value: true, primary: true }] })) ?? false;
}
