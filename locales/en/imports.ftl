### Importing players and questions.

title = Import
import_players = Import players
import_questions = Import questions
choose_file = Choose a file
file_hint = XLSX, XLS, ODS, CSV or text. Or drop the file anywhere on this window.
paste = Or paste cells from a spreadsheet
one_file = Drop one file at a time.
preview = Preview
reading = Reading the list
storing = Importing…
kind = The list holds
kind_players = Players
kind_questions = Questions
sheet = Sheet
separator = Between cells
separator_comma = Commas
separator_semicolon = Semicolons
separator_tab = Tabs
separator_none = Nothing
first_line = First line
last_line = Last line
to_the_end = The end
begin_on = Begin on line { $line }
end_on = End on line { $line }
encoding = Encoding
encoding_japanese = Japanese
encoding_western = Western European
encoding_mac = Western European, Mac
encoding_central = Central European
encoding_baltic = Baltic
encoding_cyrillic = Cyrillic
encoding_greek = Greek
encoding_turkish = Turkish
encoding_korean = Korean
encoding_simplified = Simplified Chinese
encoding_traditional = Traditional Chinese
guessed = The list has no header, so its columns are taken in the usual order.
or_choose = You can settle it here instead.
accept = Take it as shown
columns = Columns
column = Column { $number }
field_name = Name
field_given_name = First name
field_middle_name = Middle name
field_family_name = Last name
field_reading = Reading
field_affiliation = Affiliation
field_note = Note
field_tags = Tags
field_number = Number
field_question = Question
field_answer = Answer
field_none = Not used
line = Line
fate = Taken as
fate_of = Line { $line }, { $name }
fate_new = New player
fate_namesake = New, with a namesake
fate_matched = Matched: { $name }
fate_repeated = Same as line { $line }
fate_skipped = Skipped
fate_no_name = Skipped: no name
fate_hidden = Skipped: hidden row
fate_error_cell = Skipped: an error
fate_unsure = Choose…
cells_of = Line { $line }: { $cells }
register_all = Register everyone
all_same = Take all { NUMBER($count) } as repeats
all_different = Take all { NUMBER($count) } as other people
count_unsure = { NUMBER($count) } to settle
fills_blanks = Fill in blank details
fill =
    { $count ->
        [one] Update one player
       *[other] Update { NUMBER($count) } players
    }
filled =
    { $count ->
        [one] Details filled in for one player
       *[other] Details filled in for { NUMBER($count) } players
    }
emptied = { NUMBER($count) } with their details blank again
hidden_questions =
    { $count ->
        [one] One hidden row skipped
       *[other] { NUMBER($count) } hidden rows skipped
    }
settle = Settle it in the preview
count_new = { NUMBER($count) } new
count_matched = { NUMBER($count) } matched
count_skipped = { NUMBER($count) } skipped
add =
    { $count ->
        [one] Add one player
       *[other] Add { NUMBER($count) } players
    }
register =
    { $count ->
        [one] Register one player
       *[other] Register { NUMBER($count) } players
    }
nobody_to_add = Nobody to add
nobody_to_register = Nobody to register
added =
    { $count ->
        [one] One player added to the club
       *[other] { NUMBER($count) } players added to the club
    }
registered =
    { $count ->
        [one] One player registered
       *[other] { NUMBER($count) } players registered
    }
added_questions =
    { $count ->
        [one] One question added as “{ $name }”
       *[other] { NUMBER($count) } questions added as “{ $name }”
    }
earlier = Earlier imports
pasted_list = Pasted list
take_back = Take back
take_back_named = Take back { $name }
taken_back = Import taken back
removed = { NUMBER($count) } removed from the club
unregistered = { NUMBER($count) } no longer registered
kept = { NUMBER($count) } kept, since they have played, been edited or been imported again
into = Import into
into_game = Into this game and the club
into_club = Into the club only
fate_member = Matched
