// One of the app's windows. Its controls are found by their visible names, as a person would find them.

import { writeFileSync } from "node:fs";
import axe from "axe-core";
import type { Browser } from "webdriverio";
import { until } from "./processes";

const CONTROLS = "button, input, select, textarea, summary, [role=option]";

export class AppWindow {
  constructor(
    private readonly browser: Browser,
    readonly handle: string,
  ) {}

  async front() {
    if ((await this.browser.getWindowHandle()) !== this.handle) await this.browser.switchToWindow(this.handle);
    return this.browser;
  }

  async run<T, A extends unknown[]>(script: (...args: A) => T, ...args: A) {
    return (await (
      await this.front()
    ).executeScript(`return (${String(script)})(...arguments)`, args as never)) as Awaited<T>;
  }

  /** The text of each match, on one line. */
  texts(selector: string) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll<HTMLElement>(selector)].map((it) => it.innerText.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  async text(selector = "body") {
    return (await this.texts(selector)).join("\n");
  }

  async sees(text: string, selector = "body") {
    try {
      await until(text, async () => (await this.text(selector)).includes(text));
    } catch {
      throw new Error(`"${text}" never appeared in ${selector}. The window says: ${await this.text()}`);
    }
  }

  /**
   * The control with this accessible name, or else the first whose name contains it. If a dialog is open, only that is
   * searched.
   */
  async control(name: string, within = "body") {
    const find = (name: string, within: string, controls: string) => {
      const nameOf = (it: HTMLInputElement) =>
        (it.ariaLabel ?? it.labels?.[0]?.innerText ?? it.innerText).replace(/\s+/g, " ").trim();
      const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const all = [...top.querySelectorAll<HTMLInputElement>(controls)].filter(
        (it) => it.closest(within) && !it.disabled && it.getClientRects().length > 0,
      );
      return all.find((it) => nameOf(it) === name) ?? all.find((it) => nameOf(it).includes(name));
    };
    return (await this.front()).$(
      (await until(`the control "${name}"`, () => this.run(find, name, within, CONTROLS))) as never,
    );
  }

  async click(name: string, within?: string) {
    await until(`a click on "${name}"`, async () => {
      await (await this.control(name, within)).click();
      return true;
    });
  }

  /** Types into whatever has the focus. WebDriver's send-keys would drop characters such as 𠮷. */
  async type(text: string) {
    await this.inOwnTask((text) => document.execCommand("insertText", false, text), text);
  }

  async fill(name: string, text: string) {
    await this.click(name);
    await this.run(() => (document.activeElement as HTMLInputElement).select());
    await this.type(text);
  }

  async choose(name: string, value: string) {
    const select = await this.control(name);
    const pick = (select: HTMLSelectElement, value: string) => {
      select.value = value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    // The driver turns its handle of the element into the element itself.
    await this.inOwnTask(pick, select as never, value);
  }

  /**
   * Runs a script from a timer. When the driver's own script fires an event, WebKit runs the page's pending promises in
   * the middle of it, and one that redraws a field would wipe what was just typed. That happens neither in a timer's
   * task nor with a real key.
   */
  private async inOwnTask<A extends unknown[]>(script: (...args: A) => unknown, ...args: A) {
    const run = `const all = [...arguments], done = all.pop(); setTimeout(() => done((${String(script)})(...all)));`;
    await (await this.front()).executeAsync(run, ...args);
  }

  /** Waits until the core has answered every request that the window has sent since the first call of this. */
  async untilIdle() {
    await this.run(() => {
      const page = window as { requests?: { pending: number; lastAt: number } };
      if (!page.requests) {
        const requests = (page.requests = { pending: 0, lastAt: 0 });
        const send = window.fetch.bind(window);
        window.fetch = (url, init) => {
          // A feed always has a request waiting.
          if (String(url).includes("/watch_")) return send(url, init);
          requests.pending++;
          return send(url, init).finally(() => {
            requests.pending--;
            requests.lastAt = performance.now();
          });
        };
      }
      page.requests.lastAt = performance.now();
    });
    // One reply often leads to the next request, so the window has to stay quiet for a moment.
    await until("the window to be idle", () =>
      this.run(() => {
        const { requests } = window as { requests?: { pending: number; lastAt: number } };
        return !requests || (requests.pending === 0 && performance.now() - requests.lastAt > 100);
      }),
    );
  }

  /** Keys held together, by WebDriver's names. */
  async press(...keys: string[]) {
    await (await this.front()).keys(keys);
  }

  /** Sends a request directly, to set up a test or to show that this window may not send it. */
  async invoke<T>(command: string, args: object = {}) {
    const script = `const [command, args, done] = arguments;
      window.__TAURI_INTERNALS__.invoke(command, args).then((value) => done({ value }), (thrown) => done({ thrown }));`;
    const reply = await (await this.front()).executeAsyncScript(script, [command, args]);
    if ("thrown" in reply) throw new Error(JSON.stringify(reply.thrown));
    return reply.value as T;
  }

  /** The violations of WCAG 2.1 AA that axe-core finds on the screen. */
  async accessibilityViolations() {
    const browser = await this.front();
    if (!(await this.run(() => "axe" in window))) await browser.executeScript(axe.source, []);
    const check = `axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"], preload: false })
      .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html.slice(0, 160))))
      .then(arguments[0], (error) => arguments[0]([String(error)]));`;
    return (await browser.executeAsyncScript(check, [])) as string[];
  }

  async screenshot(path: string) {
    // WebKit waits for the next paint, which a still page never makes. So repaint it invisibly until the picture is
    // taken.
    const timer = await this.run(() => {
      const veil = document.body.appendChild(document.createElement("div"));
      veil.id = "repaint";
      let shade = 0;
      return window.setInterval(() => {
        veil.style.cssText = `position: fixed; inset: 0; background: rgb(${shade++ % 2} 0 0 / 0.4%)`;
      }, 100);
    });
    writeFileSync(path, await (await this.front()).takeScreenshot(), "base64");
    await this.run((timer) => {
      window.clearInterval(timer);
      document.getElementById("repaint")?.remove();
    }, timer);
  }
}
