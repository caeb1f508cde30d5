// Plays a quiz round by sending requests directly, so that these tests do not depend on the desk's screens.

import type { Format, Member, Page, QuizCommand, QuizSettings } from "../../ui/src/bindings";
import type { RoundTemplate } from "../../ui/src/kit/gameTypes";
import type { App } from "../harness/app";
import type { AppWindow } from "../harness/window";

export class Round {
  private constructor(
    private readonly app: App,
    readonly game: number,
    /** By seat, from 0. */
    readonly players: number[],
  ) {}

  /** With the format's defaults, but for `changes`. */
  static async create(app: App, name: string, format: Format, names: string[], changes: Partial<QuizSettings> = {}) {
    const templates = await app.desk.invoke<RoundTemplate[]>("quiz_templates");
    const settings = { ...templates.find((it) => it.settings.format === format)!.settings, ...changes };
    const game = await app.desk.invoke<number>("create_quiz", { name, settings });
    if (names.length === 0) return new Round(app, game, []);
    await app.desk.invoke("register_list", { game, list: names.join("\n"), despiteOtherGames: true });
    const { rows } = await app.desk.invoke<Page<Member>>("members", { query: "", slice: { offset: 0, limit: 500 } });
    const ids = names.map((name) => rows.find(({ details }) => details.name === name)!.person.id);
    return new Round(app, game, ids);
  }

  async score(...commands: QuizCommand[]) {
    for (const command of commands) await this.app.desk.invoke("play", { game: this.game, command });
  }

  /** `marks` such as "oox" are one seat's answers in a row. */
  answer(seat: number, marks: string) {
    const player = this.players[seat];
    return this.score(...marks.split("").map((mark) => ({ op: mark === "o" ? "correct" : "wrong", player }) as const));
  }

  undo() {
    return this.app.desk.invoke("undo", { game: this.game });
  }
}

/**
 * The names on the elements that match, read from their labels, since a vertical name's text is split up and
 * full-width.
 */
export function namesOn(projector: AppWindow, selector: string) {
  return projector.run((selector) => [...document.querySelectorAll(selector)].map((it) => it.ariaLabel), selector);
}
