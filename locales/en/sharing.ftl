### Sharing on the venue's network, on the desk and on screens.

title = Sharing
title_on = Sharing is on
pitch = TVs, phones and a second desk, on the venue’s own Wi-Fi
pitch_text = There is nothing to install and no account, and no internet is needed. While sharing is off, nothing leaves this computer.
turn_on = Turn sharing on
turn_off = Turn sharing off
no_network = This computer is on no private network. Join the venue’s Wi-Fi or a phone’s hotspot, and the addresses appear here.
cannot_listen = Gyoji could not open a port ({ $detail }).
address = This computer’s address

players = Players
players_see = They see what the projector shows: the clock, the structure, prizes, seats, the waiting list, results and standings. They can change nothing.
players_where = The code is also on the projector, the seat cards and the receipts.
following =
    { $count ->
        [one] 1 phone is following
       *[other] { NUMBER($count) } phones are following
    }
renew = New code
renew_question = Make a new code for players?
renew_text = Every phone has to scan again, and the codes on cards that are already printed stop working.
code_of = QR code for { $address }

screens = Screens
screens_see = A TV, a tablet or a stream shows only a number until you give it something. It then sees what a projector sees, and can change nothing.
screens_how = Open this address in its browser.
no_screens = No screen has opened the address yet.
screen_number = Screen { NUMBER($number) }
screen_name = Name
screen_waits = Choose what it shows
remove_screen = Remove this screen
layout = Layout
layout_full = Whole screen
layout_stream = For a stream
plays_sounds = Plays the sounds
players_code = Players’ code
code_outside_play = Outside play
code_always = Always
code_never = Never
connected = Connected
not_connected = Not connected

staff = Staff
floor_sees = A floor phone sees the tables, the moves and what needs attention. It can bust, confirm moves, sell a rebuy or an add-on, mark a player away, work the clock and the time bank, and score a quiz.
desk_sees = A second desk sees all that this one does, notes and debts included. It cannot use this computer’s files or monitors, restore, erase, delete, or let devices in.
pair_floor = Pair a floor phone
pair_desk = Pair a second desk
job_floor = Floor phone
job_desk = Second desk
device = Device
lapses = until { $time }
kept = Keep
keep_device = Keep { $name } paired for more than a day
revoke = Revoke
revoke_device = Revoke { $name }
revoked = { $name } can no longer connect
pair_scan = Scan this with the device, or open the address on it and type the code.
pair_left = It works once, and for { $span } more.
pair_ran_out = The code has run out.
pair_again = Make a new code
pair_warning = The browser warns once that the connection is not private, because Gyoji made its own certificate. Choose Advanced or Show Details, and go on to the page. The connection is encrypted all the same.
fingerprint = The certificate’s fingerprint
pair_asks = “{ $name }” asks to be let in.
pair_check = Approve only if that device shows this number.
approve = Approve
turn_away = Turn away
paired = { $name } is paired

help = If nothing connects
help_wifi = Check that the device is on the same Wi-Fi as this computer, with any VPN off.
help_firewall = A firewall may be in the way. Allow Gyoji to accept connections on private networks.
help_guest = A guest network often keeps its devices apart. Ask for the staff network, or use a router of your own.
help_hotspot = A phone’s hotspot works too, and needs no mobile data. Most take about ten devices.

## On the desk

main_desk = Main desk
step_by = { $headline } ({ $device })
downloaded = The sheet is in this browser’s downloads

## On a screen or a sheet

screen_hint = At the desk, open Sharing and choose what this screen shows.
tap_for_sound = Press any key or tap to allow sound
scan = Scan to follow on your phone
scan_card = Follow on your phone
