### The printed cash sheet. It also uses messages of cash.ftl.

in_play = Still in play. These figures are not final.
money_in = Money in
handed_over = Winnings handed over
side_in = In
side_out = Out
cash_taken = Cash taken
tickets_taken = Tickets taken
still_owed = Still owed
overlay = Overlay
balances = Balanced: all the money that came in is accounted for.
does_not_balance = The two sides differ by { $difference }.
sold = Sold
item = Item
paid_by = Paid by
cash = Cash
accounts = Players’ accounts
paid = Paid
owes = Owes
due = To collect
knockouts = Who knocked out whom
knocked_out = Knocked out
knocked_out_by = By
nobody_named = Nobody named
