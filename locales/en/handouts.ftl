### Paper that a player is handed or signs.

## Receipts

receipt = Receipt { $number }
paid_in_cash = Paid in cash
paid_by_ticket = Paid by ticket
still_owing = Still owing
to_hand_back = To be handed back

## The prize list

signature = Received (signature)
paid_out_by = Handed over by
checked_by = Checked by
no_winners = Nobody has won anything.

## A certificate, from top to bottom

certificate = CERTIFICATE
honour_place =
    { $place ->
        [1] Champion
        [2] Second Place
        [3] Third Place
       *[other] Place { NUMBER($place) }
    }
# In a round that several go on from, whose first is not yet a champion.
honour_place_in_heat =
    { $place ->
        [1] First Place
        [2] Second Place
        [3] Third Place
       *[other] Place { NUMBER($place) }
    }
honour_seat = Seat Winner
presented_to = Presented to
addressed = { $name }
# The game's name stands between these two. Each may be empty, or have several lines.
before_game = in recognition of a distinguished result in
after_game = { "" }
director = Tournament director
