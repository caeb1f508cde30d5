// Names for the generated types that are generic over the game, or shared by two games.

import type { MttCommand, MttTemplate, QuizPreset, QuizSettings, Settings } from "../bindings";
import type { SngCommand, SngSettings, SngTemplate, Template } from "../bindings";

/** The core refuses one that the game does not have. */
export type PokerCommand = MttCommand | SngCommand;

export type TournamentTemplate = Template<MttTemplate, Settings>;
export type SitAndGoTemplate = Template<SngTemplate, SngSettings>;
export type RoundTemplate = Template<QuizPreset, QuizSettings>;
