# The lesson on Happy Cubes. Each part has a short name for its button, and most have a title.
# $piece is a piece's number, $face a face's name, and $rim the message happy_rim.

## Matrices

happy_matrices = Matrices
happy_matrices_title = A piece as a matrix
happy_matrices_one = <b>A piece is a matrix:</b> 1 where a cell is full, and 0 where it is empty. Only the rim varies.
happy_matrices_eight = <b>Four turns on each side make 8 matrices,</b> 48 for the set.
happy_matrices_different = { $count ->
        [1] This piece is symmetric, so all eight are the same.
        [8] All eight of this piece’s differ.
       *[other] This piece is symmetric, so only { $count } differ.
    }
happy_matrix_number = Matrix { $number }
happy_matrix_twin = { $number }: same as { $twin }

## Edges

happy_edges = Edges
happy_edges_title = Which edges fit?
happy_edges_rule = <b>Two pieces share their first rows.</b> Where they meet, one must have each inner cell. A corner may be left for a third piece.
happy_edges_question = <b>Do these two edges fit?</b>
happy_edges_yes = <b>Yes.</b>
happy_edges_no = <b>No.</b>
happy_edges_wrong = Look again, column by column, and at both ends.
happy_edges_fit = One cell fills each inner column, and both corners are sound.
happy_edges_overlap = Both have a cell in column { $column }.
happy_edges_gap = Neither has a cell in column { $column }, and no other piece reaches it.
happy_edges_unreachable = The corner in column { $column } is walled in: no third piece could hold it.
happy_describe_pair = The top edges of two pieces: piece { $piece }. { $rim }. And piece { $other }. { $other_rim }.

## Table F

happy_table = All pairs
happy_table_title = Every pair at once
happy_table_start = <b>A square marks each pair of edges that fit:</b> { $count } of 2,304. Point at one to see it. The paper calls this table F.
happy_table_entry = <b>Row { $row }, column { $column } is { $value }.</b>
happy_table_same_piece = A piece cannot be joined to itself.
happy_table_pieces = Pieces { $piece } and { $other }.

## Best start

happy_start = Best start
happy_start_title = Where to start
happy_start_sums = <b>Add up each column:</b> that many matrices fit that edge. The least is { $least }, which the paper calls c1.
happy_start_distinct = <b>Matrices of a piece that look alike are one choice.</b> Counting them once, the least is { $least }, which the paper calls cs1.
happy_start_edge = <b>So start with this edge of piece { $piece }.</b>
happy_start_choices = { $count ->
        [0] Nothing fits it, so there is no cube.
        [1] There is only one way on: a certain start.
       *[other] There are only { $count } ways on, and any cube must use one of them.
    }
happy_describe_sums = A bar for the sum of each of the 48 columns.
happy_describe_start = The best start is the top edge of piece { $piece }. { $rim }.

## The tree

happy_tree = The tree
happy_tree_title = Every attempt, as a tree
happy_tree_attempt = This attempt
happy_tree_waiting = Growing the tree…
happy_tree_first = Start with <b>piece { $piece } on the { $face }</b>.
happy_tree_try = { $back ->
        [0] Try <b>piece { $piece } on the { $face }</b>.
        [one] Take back { $back } piece, and try <b>piece { $piece } on the { $face }</b>.
       *[other] Take back { $back } pieces, and try <b>piece { $piece } on the { $face }</b>.
    }
happy_tree_whole = <b>The cube is whole.</b>
happy_tree_dead_end = <b>Dead end:</b> nothing fits one of the next faces.
happy_tree_next = { $count ->
        [one] The { $face } has the fewest ways on: { $count } candidate.
       *[other] The { $face } has the fewest ways on: { $count } candidates.
    }
happy_tree_last = That was the last branch.
# The label of a level of the tree, and under it how many nodes that has.
happy_tree_pieces = { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
happy_tree_ways = { $count ->
        [one] { $count } way
       *[other] { $count } ways
    }
happy_button_node = Step { $step }, level { $level }
happy_button_node_tried = Step { $step }, level { $level }: piece { $piece } on the { $face }

## The study

happy_last_part = The study
