### The menu bar on macOS.

hide = Hide Gyoji
quit = Quit Gyoji
edit = Edit
undo = Undo
redo = Redo
cut = Cut
copy = Copy
paste = Paste
select_all = Select All
window = Window
minimise = Minimise
