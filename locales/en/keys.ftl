### The names of keys, as they are printed on this language's keyboards.

alt = Alt
ctrl = Ctrl
enter = Enter
esc = Esc
shift = Shift
space = Space
