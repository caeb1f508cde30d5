// What a window does about faults of its own. It holds no truth, so reloading it mends them.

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
  // With the log out of reach there is nowhere left to say so.
  commands.logFault(`${String(thrown)}\n${thrown.stack ?? ""}`).catch(() => undefined);
}

/** A page that cannot draw, and has no `Recovery` that can, reloads itself: nobody can press a button on the wall. */
export function mount(page: ReactNode) {
  addEventListener("error", ({ error }) => logFault(error));
  addEventListener("unhandledrejection", ({ reason }) => logFault(reason));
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
