### Deals, on the desk and on the projector.

title = Deal
icm = ICM
chip_chop = Chip chop
even = Even
typed = Typed in
player = Player
stack = Stack
amount = Amount
stack_of = Stack of { $name }
amount_for = Amount for { $name }
to_share = { $amount } to share
prize = { $place } { $amount }
left_to_play = Left to play for
left_for_winner = { $amount } more for the winner
then = After the deal
end = End now
play_on = Play on
end_hint = Places go by stack, or else are tied.
play_on_hint = Places are played for.
last_stacks = Use the last stacks
accept = Accept
accept_method = Accept: { $method }
refused = { $methods }: { $reason }
chips_differ =
    { $chips ->
        [one] The stacks add up to { NUMBER($typed) }, but { NUMBER($chips) } chip is in play.
       *[other] The stacks add up to { NUMBER($typed) }, but { NUMBER($chips) } chips are in play.
    }
chip_chop_beats_first = The chip chop pays someone more than 1st prize.
made = Deal made
made_by = Deal made: { $method }
largest = The largest { NUMBER($shown) } of { NUMBER($players) }
withdraw = Withdraw the deal
proposed = Proposed deal
