name = 日本語
currency = JPY
paper = a4
keyboard = jis
font = Gyoji Japanese
characters = wide
demo_currency = JPY
demo_buy_in = 3000
