# Bigger shapes from a box of Happy Cube pieces. A set is the six pieces of one cube, all of one colour of foam.
# A face is one square of a shape's outside, and takes one piece. $piece is a piece's number, and $plates is how many faces a shape has.

## The list of puzzles

box_picker = Bigger shapes, from several cubes
box_mine = My box
box_mine_empty = Enter the sets that you own, and see what they build
# $count is how many sets it has, and $side how many cells wide their pieces are.
box_mine_about = { $count ->
        [one] { $count } set, { $side }×{ $side }
       *[other] { $count } sets, { $side }×{ $side }
    }
box_ready = Ready box
box_ready_about = Six sets that make beams, a big cube and a star
# The quoted words are from the lines about the ready cubes, such as ready_amber_about.
box_picker_starts_like = A cube that “starts like” one from the shop has other pieces, but as many ways to begin and as many solutions.

## Faults

# $rule is a sentence on what is wrong.
box_broken = <b>A piece needs mending in Edit.</b> { $rule }
# $found and $most are numbers of pieces.
box_full = That would make { $found } pieces, and a box holds at most { $most }.

## Play

box_goal = Cover the shape with pieces
box_play_start = <b>Pick a piece</b> for the marked face, or press another face. Drag to turn the shape.
box_play_next = <b>Pick a piece</b> for the marked face. It turns itself to fit, if it can.
box_play_fits = <b>Piece { $piece } fits.</b> Go on to another face, or try another piece here.
box_play_against_frame = <b>Piece { $piece } does not fit the frame.</b>
box_play_next_face = Next face
box_play_explain = Watch it built
# $first and $last are pieces' numbers.
box_tray_page = { $first }–{ $last }
box_tray_pages = Pieces on show
box_hint_waiting = Looking for a way to finish…
box_hint_doubtful = <b>No way to finish this position was found.</b>
# $count is a number of pieces.
box_hint_way_out = { $count ->
        [one] Changing { $count } piece is enough.
       *[other] Changing { $count } pieces is enough.
    }
box_hint_put = Put <b>piece { $piece }</b> on the marked face, as the outline shows.
box_key_face = choose a face
box_key_piece = choose a piece, and put it on
box_key_up_down_enter = ↑ ↓ Enter
box_key_next = next empty face

## Solve

box_shape = Shape
box_solve_title = Piece by piece
box_solve_searching = Looking for a way to build it…
box_solve_gave_up = <b>The search gave up.</b> It found no way to build this shape, but did not rule one out.
# $reason is a sentence on why.
box_solve_impossible = <b>These pieces cannot make this shape.</b> { $reason }
# $count is how many pieces the shape takes.
box_solve_start = { $count ->
        [one] <b>This shape takes { $count } piece.</b>
       *[other] <b>This shape takes { $count } pieces.</b> Each one joins those before it.
    }
# $set is the name of the piece's set, and $face is such as "front" or "top".
box_solve_step = <b>Piece { $piece }</b> ({ $set }) goes on the { $face }.
box_solve_step_flat = <b>Piece { $piece }</b> ({ $set }) goes in next.
# $spare is how many pieces were not needed.
box_solve_done = { $spare ->
        [0] <b>It is built,</b> with every piece. Drag to turn it.
        [one] <b>It is built,</b> with { $spare } piece left over. Drag to turn it.
       *[other] <b>It is built,</b> with { $spare } pieces left over. Drag to turn it.
    }
box_gallery = What can I build?
box_gallery_mixed = Cube from six sets
box_gallery_possible = Possible
box_gallery_impossible = Impossible
box_gallery_few_pieces = Too few pieces
box_gallery_few_sets = Too few sets
box_gallery_searching = Still searching…
box_gallery_unknown = Not known

## Learn. $corners is how many corners the shape has, and a corner cell is one of the four at a piece's corners.

box_topic_faces = Faces
box_topic_edges = Edges
box_topic_corners = Corners
box_topic_counting = Counting
box_learn_faces = <b>Each square face takes one piece,</b> either way up. This shape has { $plates }.
# $edges is how many edges the shape has.
box_learn_edges = <b>Two pieces share each edge,</b> tooth in notch. So it has { $plates } × 4 ÷ 2 = { $edges } edges.
box_learn_corners = <b>Three to six pieces meet at a corner, and one fills it.</b> This shape has { $corners } corners.
# $pieces is how many pieces there are.
box_learn_too_few = <b>It takes { $plates } pieces with { $corners } corner cells in all.</b> The box has too few pieces: { $pieces }.
# $least and $most are numbers of corner cells.
box_learn_may_work = <b>It needs exactly { $corners } corner cells.</b> Any { $plates } pieces here have { $least } to { $most }, so it may work.
box_learn_ruled_out = <b>It needs exactly { $corners } corner cells.</b> Any { $plates } pieces here have { $least } to { $most }, so it cannot work.

## Edit

box_sets = Sets
box_add = Add to my box
box_kept = Kept in this browser
box_not_kept = This browser will not keep it
box_add_set = Add a set
# A button, and the dialog that it opens. That has two headings: the chosen set's name, and box_all_sets.
box_more = More
box_all_sets = All the sets
box_remove_set = Remove this set
# The label of the field for a set's name, and of the one for the colour of its foam.
box_set_name = Name
box_set_hue = Foam
# $count is how many ways the set makes one cube.
box_edit_cube = { $count ->
        [0] <b>This set makes no cube by itself,</b> though the number of cells is right. Check its rims.
        [one] <b>This set makes a cube in { $count } way.</b> Solve shows what all the sets can build.
       *[other] <b>This set makes a cube in { $count } ways.</b> Solve shows what all the sets can build.
    }
# $count is how many pieces the set has. It is not six.
box_edit_loose = { $count ->
        [one] <b>This set has { $count } piece.</b> Press a cell of a rim to fill it or empty it.
       *[other] <b>This set has { $count } pieces.</b> Press a cell of a rim to fill it or empty it.
    }
box_tool = What a press does
box_tool_add = Add cubes
box_tool_remove = Remove cubes
box_edit_possible = <b>These pieces can make this shape.</b>
box_edit_press_to_add = Press a face to put a cube on it.
box_edit_press_to_remove = Press a cube to take it away.
box_shape_pinched = The shape would touch itself along just an edge or at just a corner, and pieces cannot join there.
box_shape_apart = The shape would fall into two parts.
box_shape_hollow = That would seal a hollow inside the shape.
box_shape_last_cube = A shape needs at least one cube.
box_key_add = add a cube
box_key_remove = remove it
box_cut_about = New pieces, cut from this shape and shuffled. None is left over.
box_other_size = Open my box for pieces of this size

## For screen readers. $rim is happy_rim.

# $name is the shape's name.
box_describe_shape = { $plates ->
        [one] { $name }, with { $plates } face.
       *[other] { $name }, with { $plates } faces.
    }
# $face is such as "front", and $cube is a place, such as 1,0,2.
box_chosen_face = Marked: the { $face } of the cube at { $cube }.
# $row and $column count from 1.
box_chosen_place = Marked: row { $row }, column { $column }.
box_describe_piece = It has piece { $piece }. { $rim }.
box_button_placed = Piece { $piece }, on the shape. { $rim }

## Print

box_sheet_steps = Instructions
box_sheet_steps_about = Put the pieces on in this order. Each is shown as it lies, seen from the same side as the shape beside it.
# $step counts from 1.
box_sheet_step = Step { $step }
box_sheet_pieces = Numbered pieces
box_sheet_pieces_about = Find each piece, and pencil its number on it.
# $thickness is a number of millimetres.
box_sheet_templates_about = Cut them from a sheet { $thickness } mm thick, such as foam.
