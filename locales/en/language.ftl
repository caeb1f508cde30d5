### What Gyoji needs to know about this language. Only `name` is shown; the other values are read by the program.

# As its own speakers write it.
name = English
# The currency that is first offered for a game, such as JPY. `auto` goes by the system's region.
currency = auto
# `a4` or `letter`. `auto` goes by the system's region.
paper = auto
# Whose keys the quiz's key labels show: `us` or `jis`. `auto` goes by the system's language.
keyboard = auto
# A font family of ui/src/kit/fonts.css that the desk must wait for before it shows anything, or `none`.
font = none
# `wide` if each character fills a square, as in Japanese, and otherwise `narrow`. The projector's spacing follows it.
characters = narrow
# The currency of the demo night and of the sample projector, and the demo's buy-in in minor units.
demo_currency = USD
demo_buy_in = 5000
