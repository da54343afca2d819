# The digit cube in Edit.

digit_generate_about = Three clues and a question, each of three digits. Exactly one cube fits.

## The text

digit_edit_text_box = The riddle as text
digit_edit_draft = <b>The text has an error,</b> so the riddle is as it last was.
digit_edit_long_draft = <b>The text has an error,</b> and is too long for the link to keep. Keep a copy of it.

## Switches

digit_edit_six_is_nine = 6 is 9
digit_edit_zero_sideways = 0 on its side
digit_edit_repeats = Repeats

## A number's properties

digit_edit_properties = What is known of the number
digit_edit_not = Not
digit_edit_property = Property
digit_edit_number = Number
digit_edit_remove_property = Remove this property
digit_edit_add_property = Another property
digit_edit_ask = Ask

## Steps and lines

digit_edit_steps = The steps of this line
digit_edit_add = Add:
digit_edit_look = Look
digit_edit_remove_step = Remove the last step
digit_edit_lines = Add and move lines
# Each of these four adds a line.
digit_edit_add_number = Number
digit_edit_add_twist = Twist
digit_edit_add_fresh = Fresh
digit_edit_add_home = Home
digit_edit_move_up = Move up
digit_edit_move_down = Move down
digit_edit_remove_line = Remove the line

## Why a change was not made. Each follows "Not changed:".

digit_edit_mend_first = mend the text first, or press Undo to drop it
digit_edit_wrong_line = that cannot be done to this kind of line
digit_edit_bad_number = give a whole number from { $least } to { $most }
digit_edit_nothing_read = a script needs at least one number to read
digit_edit_too_long = a script may have at most { $most } steps (looks, twists and fresh starts)
digit_edit_looks = a number needs 1 to { $most } looks, and this has { $found }
digit_edit_no_twist = a line of twists needs at least one twist
digit_edit_too_many_properties = a number may have at most { $most } properties
