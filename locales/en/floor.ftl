### Running the floor of a tournament: tables, hand-for-hand, chip races and the waiting list.

title = Floor
menu_tables_hint = To name or close a table, or close a seat, choose the middle of the table.
menu_later_hint = There is more here once the clock has started.
call_clock = Call the clock
call_clock_hint = 25 seconds, then a count of 5.
called_clock = Clock called
call_thinking = To act
call_count = Count down
call_dead = The hand is dead
stop = Stop
stop_call = Stop the called clock
message = Message to the room
message_hint = It stays on the projector until you take it down.
message_text = Message
message_example = Dinner is served in the lounge
show_message = Show it
take_down = Take it down
message_is_up = On the projector: “{ $text }”
hand_for_hand = Hand-for-hand
start_hand_for_hand = Start hand-for-hand
start_hand_for_hand_hint = The clock stands, and each hand takes 2 minutes off it.
end_hand_for_hand = End hand-for-hand
end = End
hand = Hand { NUMBER($number) }
next_hand = Next hand
end_hand_for_hand_hint = The clock runs again.
chip_race = Chip race
chip_race_hint = Enter what it did to the chips in play.
race_total = Chips in play: { NUMBER($before) } → { NUMBER($after) }
race_change = Change in chips
race_direction = Now in play
race_more = More
race_fewer = Fewer
record_race = Record the race
race_no_change = No change
race_enter = Enter the change…
race_at_break = Race off at the break
add_table = Add a table
add_table_hint = Anyone waiting sits first, and balancing follows.
break_order = Break order
break_order_hint = Which tables break first.
break_order_text = Choose tables in the order in which they break. The room never sees it.
turn = No. { NUMBER($number) }
breaks_in_turn = No. { NUMBER($number) } to break
clear_order = Clear the order
add_on_for_all = Add-on for everyone
add_on_for_all_hint = For each player who may still have one.
bonus_for_all = Bonus chips for everyone
bonus_for_all_hint = For everyone who is in now, as for coming early.
side_prizes = Side prizes
side_prizes_hint = Says who has won a high hand or another side prize.
deal = Deal
deal_hint = ICM, chip chop, even or typed in.
by_blinds = By the blinds
by_blinds_for = By the blinds, in place of { $player }
blinds_title = Where is the big blind?
blinds_text = Choose the seat that has it in this hand, at each table. Gyoji then names who moves, and to which seat.
seat_short = { $table } · seat { NUMBER($seat) }
big_blind = Big blind
manage_table = Name or close { $table }
table_name = Table name
table_name_example = Feature table
seats_hint = Choose a free seat to close it, or a closed one to open it.
close_table = Close the table
table_closing = Closing
seat_closed = Closed
halt = { NUMBER($count) } short
locked = Locked
penalty =
    { $count ->
        [one] Penalty: 1 round
       *[other] Penalty: { NUMBER($count) } rounds
    }
bounty = Bounty { $amount }
waiting_list = Waiting list
waiting_text = They are seated in this order as seats come free.
nobody_waiting = Nobody is waiting. Entries wait here when every table is full.
people =
    { $count ->
        [one] 1 person
       *[other] { NUMBER($count) } people
    }
refund = Refund
refund_some = Refund…
refund_player = Refund { $player }
need_halt = { $table } is { NUMBER($count) } short. Halt it once that changes who pays the blinds.
need_bubble = The bubble: { NUMBER($left) } left, { NUMBER($paid) } paid.
need_seat_bubble =
    { $count ->
        [one] The bubble: { NUMBER($left) } left for one seat.
       *[other] The bubble: { NUMBER($left) } left for { NUMBER($count) } seats.
    }
need_burst = The bubble has burst. Let every table finish this hand, and enter anyone else who is out.
need_race = Race off these chips: { $chips }
need_held = More tables are open than the field needs.
need_alternates =
    { $count ->
        [one] Entries have closed, and 1 person still waits for a seat.
       *[other] Entries have closed, and { NUMBER($count) } people still wait for a seat.
    }
need_penalty =
    { $count ->
        [one] { $player } is sitting out 1 round.
       *[other] { $player } is sitting out { NUMBER($count) } rounds.
    }
served = Served
need_knockout = Who knocked out { $player }?
say_who = Say who…
need_tie = { NUMBER($count) } tie for { $place }, and the prize cannot be split.
break_tie = Break the tie
tie_question = Who takes { $place }?
need_award = Hand { $player } their prize: { $award }
handed_over = Handed over
more_like_this = { NUMBER($count) } more like this
rebuys = Rebuys
add_ons = Add-ons
sold = { NUMBER($count) } sold
on_sale = on sale
after_level = after level { NUMBER($level) }
guarantee = Guarantee
overlay = overlay { $amount }
no_overlay = met
satellite_seats = Seats to be won
bubble = On the bubble
places_paid =
    { $count ->
        [one] 1 place paid
       *[other] { NUMBER($count) } places paid
    }
likely_end = Likely finish
about = about { $time }
tab_count = Head count
one_out = One out
one_entries = One entry
one_rebuys = Rebuy
one_add_ons = Add-on
out = Out
entries = Entries
correct_counts = Correct the counts
key_call = Call the clock, or stop the call
key_next_hand = Next hand, in hand-for-hand
halt_table = Tell the room
is_halted = { $table } is { NUMBER($count) } short, and has been told to stop play until it is filled.
need_break = The level is over and a break is due. Its clock stands until hand-for-hand ends; you will be offered it again after the break.
start_break = Start the break
redraw = Redraw the seats
redraw_hint = Everyone draws a new seat, now.
bag = Bag the chips
bag_hint = Stop for the night, and go on another day.
flights = Flights
flights_hint = Several first days, with one pool and one result.
envelopes = Envelopes
envelopes_hint = The list of mystery bounties.
logo = Event’s logo
logo_hint = In place of the club’s, on projectors and sheets.
