# The dialog in which someone brings their own puzzle.

import_text = Puzzle text
# The examples are puzzle text. Colour words may be translated; "tricube", "straight" and "name" may not.
import_example =
    One block a line, such as
    { "" }
    red green blue white red red
    GWRBRR
    { "" }
    Spreadsheets and JSON work too.
    { "" }
    Or a nine-colour set:
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Paste or type a puzzle, open a file, or drop one here.
import_unsaved = This browser will not store this text. Keep a copy of it.
import_open = Open a file
import_accept = Use this puzzle
import_fix = Fix it

## What the text was read as

# $blocks is such as "4 cubes".
import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } colour
   *[other] { $blocks }, { $colours } colours
}
import_order_assumed = Face order (assumed: check the nets)
import_order_stated = Face order (as the text says)
import_order_chosen = Face order (your choice)

## Where more than one reading fits

import_question = { $count ->
        [one] <b>Is your puzzle here?</b>
       *[other] <b>Is your puzzle here?</b> There are { $count } readings to choose from.
    }
import_choose_kind = { $kind ->
    [cubes] Read it as cubes
    [slices] Read it as slices
    [tetrahedra] Read it as tetrahedra
    [octahedra] Read it as octahedra
    [dodecahedra] Read it as dodecahedra
    [icosahedra] Read it as icosahedra
   *[other] Read it as “{ $kind }”
}
import_choose_layout = { $layout ->
   *[rows] Each row is a cube
    [columns] Each column is a cube
    [pairs] Three rows of pairs are a cube
}
import_choose_comment = Leave out line { $line }
import_reconsider = Choose again
