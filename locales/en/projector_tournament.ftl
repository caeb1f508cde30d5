### On the projector, what only some tournaments have: rebuys, bounties, a waiting list.

bubble = Bubble
in_the_money = In the money!
in_the_prizes = Everyone left wins a prize!
hand_for_hand = Hand-for-hand · Hand { NUMBER($hand) }
halt = Stop play: { $tables }
clock_called = Clock called
call_thinking = Time to act
call_count = Final count
call_dead = The hand is dead
alternates = Alternates · { NUMBER($count) } waiting for a seat
alternate = Alternate { NUMBER($turn) }
race_next = Chips to be raced off at the next break
race_now = Chips being raced off in this break
rebuys = Rebuys
add_ons = Add-ons
sold = { NUMBER($count) } sold
rebuys_sold =
    { $count ->
        [one] 1 rebuy
       *[other] { NUMBER($count) } rebuys
    }
add_ons_sold =
    { $count ->
        [one] 1 add-on
       *[other] { NUMBER($count) } add-ons
    }
chips =
    { $chips ->
        [one] { NUMBER($chips) } chip
       *[other] { NUMBER($chips) } chips
    }
chips_for =
    { $chips ->
        [one] { NUMBER($chips) } chip for { $cost }
       *[other] { NUMBER($chips) } chips for { $cost }
    }
until = until { $time }
through_level = through level { NUMBER($level) }
after_level = after level { NUMBER($level) }
guaranteed = { $amount } guaranteed
added = { $amount } added
bounty = Bounty { $amount }
progressive = Progressive bounty { $amount }
seats =
    { $count ->
        [one] 1 seat to be won
       *[other] { NUMBER($count) } seats to be won
    }
prizes = Prizes
first_prize = First prize
# From 100th on, where "1,001st–1,500th" would be too long to read.
places_in_brief = { NUMBER($first) }–{ ORDINAL($last) }
joint_winners = Joint champions
seat_winners = Seat winners
each = { $prize } each
players = Players
opening_blinds = Opening blinds
over = Tournament over
thanks = Thank you for playing
wait_for_players = Short of players · Wait for the seats to fill
mystery_pool = Mystery bounties { $amount }
