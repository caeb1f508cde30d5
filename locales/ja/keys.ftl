alt = Alt
ctrl = Ctrl
enter = Enter
esc = Esc
shift = Shift
space = Space
