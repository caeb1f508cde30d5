// How a window handles its own faults. All state is in the core, so reloading the window recovers from them.

import { Component } from "react";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { commands } from "../bindings";

const RELOAD_AFTER_MS = 1000;

/** A fault that repeats with every frame must not crowd the rest out of the log. */
const logged = new Set<string>();

function logFault(thrown: unknown) {
  if (!(thrown instanceof Error) || logged.has(thrown.message)) return;
  logged.add(thrown.message);
  // If the log cannot be reached, there is nowhere else to report it.
  commands.logFault(`${String(thrown)}\n${thrown.stack ?? ""}`).catch(() => undefined);
}

/** A page that fails to render outside any `Recovery` reloads itself, since nobody can click on a projector. */
export function mount(page: ReactNode) {
  addEventListener("error", ({ error }) => logFault(error));
  addEventListener("unhandledrejection", ({ reason }) => logFault(reason));
  // Outside a text field, the browser's own menu would offer to reload, print or save the page.
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.matches("input, textarea"))) event.preventDefault();
  });
  const onUncaughtError = (thrown: unknown) => {
    logFault(thrown);
    window.setTimeout(() => location.reload(), RELOAD_AFTER_MS);
  };
  const root = document.getElementById("root");
  if (root) createRoot(root, { onCaughtError: logFault, onUncaughtError }).render(page);
}

/** Shows `instead` once its children have failed to draw. */
export class Recovery extends Component<{ instead: ReactNode; children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? this.props.instead : this.props.children;
  }
}
