# The nine-colour cube, but for its lesson. The long piece (tricube) is three small cubes glued together, and a short piece (dicube) two.
# $piece is a piece's name, such as "short piece 4–7", and $cell a cell's, such as "top layer, row 1, column 3".

## Names

nine_size_straight = 13 pieces, the long one straight
nine_size_bent = 13 pieces, the long one bent
# A colour that has only a number, with the name of its hue: "green (4)".
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = long piece { $symbols }
nine_dicube = short piece { $symbols }
nine_cell = { $layer ->
        [0] bottom layer, row { $row }, column { $column }
        [1] middle layer, row { $row }, column { $column }
       *[2] top layer, row { $row }, column { $column }
    }
nine_layer = { $layer ->
        [0] Bottom layer
        [1] Middle layer
       *[2] Top layer
    }
nine_summary_class = class { $class } of 148

## The rules of a set

nine_broken = <b>Not a set yet.</b> { $rule }
nine_rule_repeated_colour = No piece may repeat a colour, but { $piece } has { $colour } more than once.
nine_rule_repeated_dicube = No two short pieces may be alike, but { $piece } is there twice.
# $a, $b and $c are colours.
nine_rule_two_uneven = Each colour must be on three cubes, but { $a } is on { $a_cubes } and { $b } is on { $b_cubes }.
nine_rule_three_uneven = Each colour must be on three cubes, but { $a } is on { $a_cubes }, { $b } is on { $b_cubes } and { $c } is on { $c_cubes }.
nine_rule_other = Every cube must have one of the nine colours.

## Play

nine_play_start = <b>Pick a piece, then its cells.</b> No layer of the cube, flat or upright, may repeat a colour.
nine_play_next = <b>Pick the next piece.</b> A small disc shows where a colour’s third cube must go.
nine_play_first_cell = Pick a cell for <b>{ $colour }</b>. Dots mark the legal cells.
nine_play_next_cell = Pick a cell for <b>{ $colour }</b>, next to it. Or turn the piece and place it.
nine_play_no_legal_cell = Pick a cell for <b>{ $colour }</b>. No place left is legal.
nine_play_no_room = There is no room for <b>the { $piece }</b>. Take another piece out.
nine_play_no_room_there = There is no room for it there. Pick another cell.
nine_play_repeat = Two cubes of <b>{ $colour }</b> share a plane. Pick one to take its piece out.
nine_play_solved = { $moves ->
        [one] <b>Solved in { $moves } move!</b> Every face shows all nine colours.
       *[other] <b>Solved in { $moves } moves!</b> Every face shows all nine colours.
    }
nine_play_place = Place
nine_play_explain = See the others

nine_hint_waiting = Looking through the solutions…
nine_hint_impossible = <b>This set is impossible.</b> No move can solve it.
nine_hint_how_many = At least { $count } of its pieces must come out.
nine_hint_take_out = Take out <b>the { $piece }</b>.
nine_hint_put = Put <b>the { $piece }</b> in the lit cells, with { $colour } in the { $cell }.

nine_key_next = take the next piece
nine_key_pick = pick a cell
nine_key_turn = turn the piece about it
nine_key_place = place it
nine_key_escape = Esc
nine_key_put_back = put it back

## Solve

nine_solve_waiting = Searching…
nine_solve_none = <b>No solution.</b> None of the ways to colour and cut the cube gives these short pieces.
nine_solve_start = The pieces go in from the bottom up.
nine_solve_step = The <b>{ $piece }</b> goes in with { $colour } in the { $cell }.
nine_solve_done = { $others ->
        [0] <b>Solved.</b> No small move leads from here to another solution.
        [one] <b>Solved.</b> Moving a few pieces at a time leads to { $others } more solution.
       *[other] <b>Solved.</b> Moving a few pieces at a time leads to { $others } more solutions.
    }
nine_transformations = Small moves to another solution
# $these and $those are each two short pieces, such as "1–2, 4–7".
nine_swap = Swap { $these } with { $those } for solution { $number }
nine_slide = Slide a layer for solution { $number }
nine_graph = Colour graph
nine_graph_key = Each line joins two colours of one piece. The dashed lines are the long piece.

nine_solve_title = Every face shows all nine colours
nine_solution_about = { $place ->
        [corner] <b>Solution { $number }:</b> the long piece ends in a corner, and { $buried } is hidden in the middle.
        [centre] <b>Solution { $number }:</b> the long piece goes through the centre, and { $buried } is hidden there.
       *[edge] <b>Solution { $number }:</b> the long piece lies at an edge, and { $buried } is hidden in the middle.
    }
nine_details = Filters and details
nine_paper_set = In Farhi’s paper this set is of class { $class }, and is named “{ $name }”.
nine_paper_solution = This solution’s code is { $code }.
nine_list_filtered = { $listed } of { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
# It marks a solution that transformations lead to from the chosen one.
nine_list_joined = Small moves lead here.
nine_filter_place = Where the long piece lies
nine_filter_all = Anywhere
nine_filter_corner = Corner
nine_filter_edge = Edge
nine_filter_centre = Centre
nine_filter_identifier = Code
nine_filter_identifier_about = A code is the hidden colour, then the two that lie only on edges.
nine_filter_joined = A few moves away

## Edit

nine_edit_valid = <b>This set keeps the rules.</b> Pick a colour, then a cube to paint.
nine_edit_paint = Paint
nine_edit_shape = The long piece
nine_edit_straight = Straight
nine_edit_bent = Bent
nine_edit_name = Name in Farhi’s paper
nine_generate_about = A set from one of the classes that can be solved, with its long piece straight or bent.

# These clauses follow "Not changed:".
nine_refused_no_cube = there is no such cube
nine_refused_name_length = a name has 6 characters, and this has { $found }
nine_refused_name_character = character { $position } of the name, “{ $found }”, does not give two short pieces that fit the ones before it
nine_refused_name = no set has that name

## For screen readers

nine_describe_graph = The colour graph of { $pieces }.
nine_describe_cube = The cube, row by row from the bottom layer: { $rows }.
# $state is a list: the cell's colour or "empty", and any of the three messages after that.
nine_button_cell = { $cell }: { $state }
nine_cell_empty = empty
nine_cell_needs = needs { $colour }
nine_cell_offered = offered
nine_cell_lit = lit
nine_button_tricube = Long piece, cube { $cube }: { $colour }
nine_button_dicube = Short piece { $number }, cube { $cube }: { $colour }
nine_button_in_hand = { $piece }, in hand
nine_button_in_cube = { $piece }, in the cube
nine_button_in_tray = { $piece }, in the tray

## Print

nine_sheet_stickers = Stickers
nine_sheet_stickers_about = { $size }. Glue 27 cubes of 20 mm into these pieces, and put a sticker on each open face. Each sticker is { $millimetres } mm square.
nine_sheet_piece = The { $piece }
nine_sheet_solution_about = Each layer is seen from above. A bar joins the cubes of one piece; a small arrow shows that the piece goes on into the layer above or below.
nine_sheet_no_solution = This set has no solution.

## The command

nine_command_class = Name { $name }, class { $class }
# It follows a number of solutions.
nine_command_position = with the long piece in cells { $cells }
nine_command_layers = The bottom, middle and top layers. Cubes with the same small letter are one piece.
