// Plays a poker game by sending requests directly, so that these tests do not depend on the desk's screens.

import type { Entrant, Page, Preferences, Settings, SngSettings } from "../../ui/src/bindings";
import type { PokerCommand, SitAndGoTemplate, TournamentTemplate } from "../../ui/src/kit/gameTypes";
import type { App } from "../harness/app";

export class Tournament {
  private constructor(
    private readonly app: App,
    readonly game: number,
  ) {}

  /** From the nine-handed template, which has antes, breaks and a re-entry. */
  static async create(app: App, name: string, changes: Partial<Settings> = {}) {
    const templates = await app.desk.invoke<TournamentTemplate[]>("templates");
    const cardRoom = templates.find((it) => it.kind === "built_in" && it.template === "card_room")!;
    const settings = { ...cardRoom.settings, currency: "JPY", buy_in: 3000, min_players: 2, ...changes };
    return new Tournament(app, await app.desk.invoke<number>("create_tournament", { name, settings }));
  }

  /** A rated Sit & Go. With `multiplier`, in hundredths, the reel can stop on nothing else. */
  static async sitAndGo(app: App, name: string, multiplier?: number, changes: Partial<SngSettings> = {}) {
    const [{ settings: standard }] = await app.desk.invoke<SitAndGoTemplate[]>("sit_and_go_templates");
    const multipliers = standard.multipliers.filter((row) => row.multiplier === (multiplier ?? row.multiplier));
    const settings = { ...standard, currency: "JPY", buy_in: 100_000, multipliers, ...changes };
    return new Tournament(app, await app.desk.invoke<number>("create_sit_and_go", { name, settings }));
  }

  async addFlight(name: string) {
    return new Tournament(this.app, await this.send<number>("add_flight", { name }));
  }

  register(names: string[]) {
    return this.send("register_list", { list: names.join("\n"), despiteOtherGames: true });
  }

  async play(...commands: PokerCommand[]) {
    for (const command of commands) await this.send("play", { command, despiteOtherGames: true });
  }

  undo() {
    return this.send("undo");
  }

  /** The players who are still in, in order of name. */
  async stillIn() {
    const { rows } = await this.send<Page<Entrant>>("entrants", { order: "place", slice: { offset: 0, limit: 500 } });
    return rows.filter(({ standing }) => !standing.finish);
  }

  /** Busts them in one hand with no stacks given, so that several tie. */
  bust(...entrants: Entrant[]) {
    const players = entrants.map(({ person }) => ({ player: person.id, stack: null }));
    return this.play({ op: "eliminate", players });
  }

  /** Busts the shortest names first, which keeps the awkward ones on the projector. */
  async playDownTo(left: number) {
    const entrants = (await this.stillIn()).sort((a, b) => b.person.name.length - a.person.name.length);
    for (const entrant of entrants.slice(left).reverse()) await this.bust(entrant);
  }

  async countChips(stack: (index: number) => number) {
    const counts = (await this.stillIn()).map(({ person }, index) => ({ player: person.id, stack: stack(index) }));
    await this.play({ op: "count_chips", players: counts });
  }

  private send<T>(command: string, args: object = {}) {
    return this.app.desk.invoke<T>(command, { game: this.game, ...args });
  }
}

export function project(app: App, tournaments: { game: number }[], showsSeats = false, showsLeaderboard = false) {
  const games = tournaments.map(({ game }) => game);
  const projector = { id: 1, games, monitor: null, shows_seats: showsSeats, shows_leaderboard: showsLeaderboard };
  return app.desk.invoke("set_projector", { projector });
}

export function setLanguageAndTheme(app: App, language: Preferences["language"], theme: Preferences["theme"]) {
  const preferences: Preferences = { language, theme, paper: null, currency: null, volume: 0 };
  return app.desk.invoke("set_preferences", { preferences });
}
