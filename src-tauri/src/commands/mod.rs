//! What windows can call. `permissions/windows.toml` says which window may call what.

mod backups;
mod branding;
mod cash;
mod contests;
mod exports;
mod faults;
mod files;
mod games;
pub(crate) mod imports;
mod lists;
mod play;
mod players;
mod print;
mod questions;
mod quiz;
mod screens;
mod seasons;
mod sit_and_go;

use gyoji_club::Explained;
use gyoji_club::rules::Currency;
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands};

type Hub<'a> = tauri::State<'a, crate::hub::Hub>;

pub(crate) fn builder() -> Builder<tauri::Wry> {
    let currencies: Vec<_> = Currency::ALL.iter().map(|currency| (currency, currency.decimals())).collect();
    Builder::new()
        .commands(collect_commands![
            screens::watch_desk,
            screens::watch_room,
            screens::preferences,
            screens::set_preferences,
            screens::show_game,
            faults::log_fault,
            faults::show_log,
            screens::monitors,
            screens::open_projector,
            screens::set_projector,
            screens::close_projector,
            screens::set_full_screen,
            backups::list_backups,
            backups::ways_back,
            backups::back_up,
            backups::set_second_folder,
            backups::choose_club_file,
            backups::save_club,
            backups::restore,
            backups::repair_game,
            backups::save_template_file,
            backups::open_template_file,
            branding::set_club_name,
            branding::set_accent,
            branding::show_figure,
            branding::set_brand_picture,
            branding::brand_picture,
            games::create_tournament,
            games::start_clock,
            games::create_demo,
            games::rename_game,
            games::delete_game,
            games::past_games,
            games::templates,
            games::save_template,
            games::delete_template,
            games::settings,
            games::preview_settings,
            games::preview_game_settings,
            games::unused_name,
            games::design_structure,
            play::play,
            play::register_stranger,
            play::register_stranger_paying,
            play::register_list,
            play::undo,
            play::redo,
            play::dismiss_gap,
            play::preview,
            imports::count_names,
            imports::read_list,
            imports::close_list,
            imports::preview_import,
            imports::import_players,
            imports::preview_listed_questions,
            imports::import_questions,
            imports::imports,
            imports::take_back_import,
            lists::find,
            lists::candidate,
            lists::schedule,
            lists::tables,
            lists::table,
            lists::entrants,
            lists::seat_list,
            lists::record,
            lists::ledger,
            exports::choose_export_file,
            exports::export_list,
            exports::results_summary,
            exports::save_results_picture,
            cash::cash_sheet,
            cash::accounts,
            cash::knockouts,
            cash::propose_deal,
            cash::drop_proposal,
            players::members,
            players::archived_members,
            players::career,
            players::outings,
            players::set_player_picture,
            players::set_archived,
            players::merge_players,
            players::separate_player,
            players::erase_player,
            players::add_player,
            players::edit_player,
            sit_and_go::create_sit_and_go,
            sit_and_go::same_again,
            sit_and_go::sit_and_go_settings,
            sit_and_go::preview_sit_and_go,
            sit_and_go::try_multipliers,
            sit_and_go::sit_and_go_templates,
            sit_and_go::save_sit_and_go_template,
            sit_and_go::delete_sit_and_go_template,
            sit_and_go::history,
            sit_and_go::leaderboard,
            sit_and_go::rating_history,
            sit_and_go::rating_scale,
            sit_and_go::set_rating_scale,
            seasons::seasons,
            seasons::create_season,
            seasons::edit_season,
            seasons::delete_season,
            seasons::preview_points,
            seasons::season_games,
            seasons::seasons_of,
            seasons::set_in_season,
            seasons::season_scores,
            seasons::season_page,
            quiz::create_quiz,
            quiz::check_quiz_settings,
            quiz::score,
            quiz::paste_marks,
            quiz::preview_marks,
            quiz::foresee,
            quiz::show_name,
            quiz::quiz_entries,
            quiz::used_rows,
            quiz::quiz_tiers,
            quiz::quiz_advice,
            quiz::quiz_history,
            quiz::quiz_templates,
            quiz::save_quiz_template,
            quiz::delete_quiz_template,
            contests::contest_of,
            contests::contests,
            contests::join_contest,
            contests::rename_contest,
            contests::preview_next_round,
            contests::create_next_round,
            contests::go_on_to,
            contests::review_field,
            questions::question_sets,
            questions::preview_questions,
            questions::add_question_set,
            questions::questions,
            questions::edit_question,
            questions::delete_question_set,
            files::choose_file,
            files::choose_folder,
            files::picture,
            files::progress,
            files::call_off,
            print::print,
        ])
        .typ::<Explained>()
        .constant("CURRENCY_DECIMALS", currencies)
        .error_handling(ErrorHandlingMode::Throw)
        // The stated limits keep money, chips and times below 2^53.
        .dangerously_cast_bigints_to_number()
        .disable_serde_phases()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use specta_typescript::Typescript;

    const BINDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/src/bindings.ts");

    fn generated() -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bindings.ts");
        super::builder().export(Typescript::default(), &path).unwrap();
        fs::read_to_string(path).unwrap()
    }

    #[test]
    fn bindings_are_current() {
        if std::env::var_os("UPDATE_BINDINGS").is_some() {
            fs::write(BINDINGS, generated()).unwrap();
        }
        assert!(generated() == fs::read_to_string(BINDINGS).unwrap(), "out of date: run `npm run bindings`");
    }

    #[test]
    fn every_command_has_a_permission() {
        let (bindings, permissions) = (generated(), include_str!("../../permissions/windows.toml"));
        let calls = bindings.split("__TAURI_INVOKE").skip(2);
        let commands: Vec<&str> = calls.filter_map(|call| call.split_once("(\"")?.1.split('"').next()).collect();
        assert!(commands.contains(&"play"));
        for command in commands {
            assert!(permissions.contains(&format!("\"{command}\"")), "{command} is open to no window");
        }
    }
}
