# Why a text is not a Happy Cube. Messages in lower case follow "Line 3: ".

reading_happy_no_pieces = There are no pieces here that can be read. Draw six, with # for a full cell and . for none, in rows such as .#.## ; or give each rim as 0s and 1s, clockwise from the top left.
reading_happy_numbers = These six numbers seem to be Happy Cube pieces, but a number does not say which bit is which cell. Draw the pieces, or give each rim as 0s and 1s, clockwise from the top left.
reading_happy_too_much = this is far more than a drawing of six pieces.
reading_happy_second_cube = a second cube starts here. Keep one in a file.
reading_happy_shape = only a single cube can be built so far. Remove this line, and give six pieces.
reading_happy_few_pieces = the drawing ends after piece { $found }. A cube has six.
reading_happy_many_pieces = a seventh piece starts here, and there are { $found } in all. Only a cube of six pieces can be opened so far.
reading_happy_after_six = the six pieces are complete before this. Remove it.
reading_happy_side = piece 1 has a side of { $found } cells. Sides go from { $least } to { $most }.
reading_happy_hole = piece { $piece } has a hole. Only cells on its rim may be empty.
reading_happy_rows = { $found ->
    [one] piece { $piece } has 1 row from here. It needs { $needed }.
   *[other] piece { $piece } has { $found } rows from here. It needs { $needed }.
}
reading_happy_cells = { $found ->
    [one] piece { $piece } has 1 cell in this row. It needs { $needed }.
   *[other] piece { $piece } has { $found } cells in this row. It needs { $needed }.
}
reading_happy_touching_cells = from piece { $piece } on, this row has { $found } cells. Each piece needs { $needed }.
reading_happy_short_row = this row ends before piece { $piece }.
reading_happy_wide = piece { $piece } is wider than { $side } cells in this row.
reading_happy_stray = “{ $word }” is neither a full cell nor an empty one.
reading_happy_stray_in_piece = “{ $word }” in piece { $piece } is neither a full cell nor an empty one.
reading_happy_rim = the other rims have { $needed } cells, and this has { $found }.
reading_happy_corner = the edges of piece { $piece } disagree at a corner. List all four clockwise, each starting with the cell that ends the one before.
reading_happy_frame_pieces = This frame has { $found } pieces. A cube has six.
reading_happy_outside_square = piece { $piece } does not fit in a square of { $side } by { $side } cells.
