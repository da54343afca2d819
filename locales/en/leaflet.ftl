# "Build it": the steps that lead to a solution with real pieces. $solid is such as "cube".

leaflet_open = Build it
# $number counts from 1, and $count is how many steps there are.
leaflet_step = Step { $number } of { $count }
leaflet_progress = Steps so far
leaflet_waiting = Looking for a solution
leaflet_none = There is nothing to build
leaflet_done = You’ve built it!
leaflet_finish = Done
leaflet_print = Print the steps
leaflet_sheet = Steps
leaflet_sheet_about = Follow the steps in order. Each picture outlines the new piece.
leaflet_so_far = So far

## Towers

# $clues is a list of the next two messages.
leaflet_find_block = Find the { $solid } with { $clues }
# $faces is how many faces have $colour, which is such as "red". $one and $other are colours too.
leaflet_clue_count = { $faces ->
    [0] <b>no { $colour }</b> face
    [1] <b>one { $colour }</b> face
    [2] <b>two { $colour }</b> faces
    [3] <b>three { $colour }</b> faces
    [4] <b>four { $colour }</b> faces
   *[other] <b>{ $faces } { $colour }</b> faces
}
leaflet_clue_opposite = <b>{ $one } opposite { $other }</b>
leaflet_find_any = Take any { $solid }
leaflet_find_last = Take the last { $solid }
# $faces is such as "red in front and blue on the right".
leaflet_hold = Hold it with { $faces }.
leaflet_lookalike = If it cannot be held so, try another like it.
leaflet_put_first = Stand it on the table.
leaflet_put_on_top = Put it on top.
# $sides is 3, 4, 6 or 10.
leaflet_tower_done = Go round the tower: none of its { $sides } sides repeats a colour.
leaflet_mirror = First, one question
leaflet_mirror_why = Some sets are mirror images of ours. Your answer tells which you have.
# $place is such as "on top", and $solids such as "cubes".
leaflet_mirror_colour = <b>Which colour is { $place }?</b>
leaflet_mirror_count = <b>How many of your { $solids } can be held so?</b>
leaflet_mirror_neither = Neither: enter my own set

## Nine colours

# $colours is such as "red and blue".
leaflet_find_short = Find the short piece in { $colours }
leaflet_find_long = Take the long piece, in { $colours }
leaflet_nine_place = { $place ->
    [0] at the back left
    [1] at the back middle
    [2] at the back right
    [3] at the middle left
    [4] in the centre
    [5] at the middle right
    [6] at the front left
    [7] at the front middle
   *[8] at the front right
}
leaflet_nine_layer = { $layer ->
    [0] in the bottom layer
    [1] in the middle layer
   *[2] in the top layer
}
# Here and below, $place and $layer are the two messages above.
leaflet_nine_cube = <b>{ $colour }</b> { $place } { $layer }
# $each lists the piece's colours, each with its place.
leaflet_nine_flat = Lay it flat { $layer }, with { $each }.
leaflet_nine_upright = Stand it up { $place }, with { $each }.
leaflet_nine_bent = Stand it up, with { $each }.
leaflet_nine_done = Every face of the cube shows all nine colours.

## Foam pieces

# $corners is how many of its four corners the piece has, and $set the name of the set that it came in.
leaflet_find_foam = { $corners ->
    [0] Find this piece, with <b>no corners</b>
    [one] Find this piece, with <b>one corner</b>
   *[other] Find this piece, with <b>{ $corners } corners</b>
}
leaflet_find_foam_of = { $corners ->
    [0] In <b>{ $set }</b>, find this piece, with <b>no corners</b>
    [one] In <b>{ $set }</b>, find this piece, with <b>one corner</b>
   *[other] In <b>{ $set }</b>, find this piece, with <b>{ $corners } corners</b>
}
leaflet_foam_turn = Turn or flip the piece to match.
leaflet_foam_bottom = Lay it <b>flat on the table</b>, with its top edge away from you.
leaflet_foam_top = Tip its top edge away from you, and press it in <b>flat</b>.
leaflet_foam_back = Stand it <b>at the back</b>, facing you.
leaflet_foam_front = Stand it <b>at the front</b>, facing you.
leaflet_foam_facing_you = Stand it up, <b>facing you</b>.
leaflet_foam_left = Stand it <b>on the left</b>, with this side facing right.
leaflet_foam_right = Stand it <b>on the right</b>, with this side facing right.
leaflet_foam_facing_right = Stand it up, with this side <b>facing right</b>.
# For screen readers. $edge and $other are edges as the pieces stand in the model, and $step counts from 1.
leaflet_foam_joint = Its { $edge ->
    [left] left
    [right] right
    [bottom] bottom
    [top] top
    [back] back
   *[front] front
} edge meets the { $other ->
    [left] left
    [right] right
    [bottom] bottom
    [top] top
    [back] back
   *[front] front
} edge of the piece from step { $step }.
leaflet_lay_frame = <b>Lay the frame down</b> just as it is in the picture.
# Rows count from the far edge, and columns from the left, each from 1.
leaflet_foam_in_row = Lay it in <b>row { $row }, column { $column }</b>.
leaflet_foam_done = Every tooth sits in a gap.

## The digit cube. $mark is such as "a 4 upside down".

leaflet_take_blank = Take a blank cube, with one face towards you.
leaflet_write = Write <b>{ $mark }</b>
leaflet_write_front = Write on the face in front, with straight strokes as in the picture.
leaflet_twist_left = Turn the front <b>to the left</b>.
leaflet_twist_right = Turn the front <b>to the right</b>.
leaflet_twist_top = Roll the front <b>to the top</b>.
leaflet_twist_bottom = Roll the front <b>to the bottom</b>.
leaflet_digit_done = Now it is held as the riddle starts.
