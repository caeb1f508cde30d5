### Backups, restores, and files that move a club or a template.

title = Backups
this_computer = On this computer
this_computer_text = A backup is made when Gyoji opens, and at each game's start, break and finish.
back_up = Back up now
backing_up = Backing up
made = Backed up.
made_damaged = Backed up, but for what cannot be read. Earlier good backups are kept.
unchanged = Nothing has changed since the backup of { $at }.
second = Second folder
second_none_text = Keep a copy of each backup on a USB stick too, in case this computer is lost.
second_up_to_date = Up to date
second_up_to_date_text = Each backup is copied here too.
second_behind = Behind
second_behind_text = It does not have the newest backup yet.
second_absent = Not connected
second_absent_text = Backups go on without it, and it catches up as soon as it is back.
second_overdue = The second folder has no backup newer than { $at }. Connect it, or choose another.
second_awaits_erasing = The second folder still holds someone who was erased. Connect it, and they are erased there too.
choose_folder = Choose a folder
stop_copying = Stop copying
move = Another computer
move_text = One file holds the whole club, pictures included. Save it here, and open it there.
save_file = Save club file
open_file = Open club file
bring_club = Bring your club from another computer
saving = Saving the club
saved = The whole club was saved.
empty = No backups yet
empty_text = Press “Back up now”, or start a game.
when = When
why = Why
games = Games
latest_game = Latest game
reason_launch = Gyoji opened
reason_start = Game started
reason_break = Break
reason_finish = Game finished
reason_by_hand = By hand
reason_before_upgrade = Before an update
reason_before_restore = Before a restore
reason_after_restore = After a restore
restore = Restore
restore_of = Restore: { $reason }, { $at }
restore_hint = A restore first backs up what it replaces, and keeps that for good. Other backups are thinned to one a day, a week, a month and a year.
restoring = Restoring
restored = The club now has { $contents }.
contents = { $players } and { $games }
count_players =
    { $count ->
        [one] 1 player
       *[other] { NUMBER($count) } players
    }
count_games =
    { $count ->
        [one] 1 game
       *[other] { NUMBER($count) } games
    }
undo = Undo the restore
replaced_kept = What it replaced is in Backups.
damaged_kept = The damaged data is kept in { $path }
open = Open Backups
failed = A backup could not be made.
damage_found = The club's data has a problem
damage_advice = Earlier backups are safe, and no new one can be made. Print or export what you need of tonight, then restore the newest.
searching = Looking for the newest good backup…
newest_good = The newest good backup
newer_damaged = Newer, but a game in it cannot be read
restore_this = Restore this backup
none_good = There is no good backup on this computer. If you have one elsewhere, open it.
start_afresh = Start an empty club
unreadable =
    { $count ->
        [one] A game cannot be read
       *[other] { NUMBER($count) } games cannot be read
    }
unreadable_alert =
    { $count ->
        [one] A game cannot be read. Recover or delete it, so that backups are good again.
       *[other] { NUMBER($count) } games cannot be read. Recover or delete them, so that backups are good again.
    }
unreadable_advice = A damaged game can be recovered from the backups by itself. The rest of the club stays as it is.
has_unreadable = A game is damaged
recover = Recover
recover_game = Recover { $name }
recover_anyway = Recover that much
repairing = Working…
done_recover = { $name } is recovered in full.
done_recover_what_there_is = { $name } is recovered as far as it could be.
done_discard = { $name } was deleted.
delete_unreadable = Delete { $name }
save_template = Save the template “{ $name }” to a file
template_saved = “{ $name }” was saved to a file.
open_template = Open a template file
template_added = The template “{ $name }” was added.
template_renamed = A different template has its name, so it was added as “{ $name }”.
template_already_there = You already have this template, as “{ $name }”.
template_is_mtt = It is for tournaments, and is listed there.
template_is_sng = It is for Sit & Gos, and is listed there.
template_is_quiz = It is for quizzes, and is listed there.
