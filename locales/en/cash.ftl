### A tournament's money: accounts, rebuys, bounties and the cash sheet.

title = Cash
part_accounts = Accounts
part_knockouts = Knockouts
waiting = Waiting, number { NUMBER($number) } in line
locked = locked
sitting_out =
    { $count ->
        [one] sitting out one round
       *[other] sitting out { NUMBER($count) } rounds
    }
disqualified = Disqualified
disqualified_in = Disqualified in { $place }
rebuys_made =
    { $count ->
        [one] one rebuy
       *[other] { NUMBER($count) } rebuys
    }
add_ons_made =
    { $count ->
        [one] one add-on
       *[other] { NUMBER($count) } add-ons
    }
entered_ticket = by ticket
entered_free = free entry
owes_amount = Owes { $amount }
owed_amount = Is owed { $amount }
bounty_amount = Bounty { $amount }
paying_paid = Paid
paying_owing = Owing
paying_ticket = Ticket
paying_free = Free
entry_paying = How the entry is paid
other_ways = Ticket, free or owing
action_rebuy = Rebuy
rebuy_stays =
    { $count ->
        [one] Stays in the same seat, with { NUMBER($count) } more chip
       *[other] Stays in the same seat, with { NUMBER($count) } more chips
    }
rebuy_returns =
    { $count ->
        [one] Comes back in, with { NUMBER($count) } chip
       *[other] Comes back in, with { NUMBER($count) } chips
    }
or_no_rebuy = or, with no rebuy
action_add_on = Add-on
action_rebuy_owing = Rebuy, pay later
action_add_on_owing = Add-on, pay later
action_void_rebuy = Void a rebuy
action_void_add_on = Void an add-on
action_set_knockout = Knocked out by…
action_lock = Lock to this seat
action_unlock = Unlock the seat
action_penalize = Penalty…
action_end_penalty = Penalty served
action_disqualify = Disqualify…
penalty_text = Rounds away from the table, chips out of play, or both.
penalty_rounds = Rounds to sit out
give_penalty = Give the penalty
disqualify = Disqualify
disqualify_text = The money stays, the chips leave play, and they take the next place. They cannot come back.
who_knocked_out = Who knocked out { $player }?
several_share = Several share it
bust_shared =
    { $count ->
        [one] Bust
       *[other] Bust, shared by { NUMBER($count) }
    }
dont_know = Don't know
knockout_text = Several share the bounty evenly. This replaces anyone named before.
knocked_out_by = Knocked out by
give_bounty = Give the bounty
who_paid_ante = Who paid the big blind ante?
none_of_them = None of them
key_paying = Enter by ticket, free or owing
key_rebuy = With rebuys: rebuy, add-on, bust
side_in = Comes in
side_out = Goes out
cash_taken = Cash taken
tickets_taken = Tickets taken
still_owed = Still owed
overlay = Overlay from the house
prizes = Prizes
bounties = Bounties
fees = Fees
refunds = Refunds
total_in = Total in
total_out = Total out
balances = Balanced
off_by = Off by { $amount }
handed_over = Handed over
in_the_drawer = In the drawer
drawer_short = More has been paid out than was taken in cash. The house has put in the difference.
heads_paid = With no names, everyone counted is taken to have paid.
sold = Sold
count = Count
each = Each
amount = Amount
item_entry = Entry
item_re_entry = Re-entry
item_rebuy = Rebuy
item_add_on = Add-on
nothing_sold = Nothing has been sold yet
nothing_sold_text = This fills as players enter.
show = Show
filter_everyone = Everyone
filter_open = Still to settle
all_settled = Everyone is settled
all_settled_text = Anyone who owes, is owed, or has winnings to collect appears here.
rebuys = Rebuys
add_ons = Add-ons
paid_in = Paid in
to_settle = To settle
settle = Mark { $amount } paid
settle_back = Refund { $amount }
hand_over = Hand over { $amount }
hand_over_award = Hand over the prize
take_back = Take back { $amount }
no_knockouts = No knockouts yet
no_knockouts_text = Each bust asks who won the bounty, and gets a line here.
unclaimed = Not known, so it goes to the winner
change = Change
change_knockout = Change who knocked out { $player }
seat_won = Seat
deal = Deal
dealt = The prizes follow a deal.
dealt_with_rest = The prizes follow a deal that left { $amount } to play for.
print = Print the cash sheet
heads_results = This tournament keeps no names. These are the prizes for each place.
no_heads_text = The prizes appear here once entries are counted.
decided = Decided
reopens = This reopens the tournament.
