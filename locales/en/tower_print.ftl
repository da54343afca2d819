# A tower's printed pages.

## What can be printed

tower_print_nets = Nets
tower_print_worksheet = Worksheet
tower_print_key = Key
tower_print_homework = Homework for a class
tower_print_too_big = One page has room for { $most_blocks } blocks and { $most_colours } colours, and this tower has { $blocks } and { $colours }.
tower_print_long_search = This tower needs a long search. Open Solve to see its answer.

## Headings

tower_print_nets_about = Cut along the solid lines. Fold the dashed lines away from you, and glue each tab inside the edge that it meets. Each edge is { $length } mm long.
tower_print_net_title = Block { $block } of { $height }
tower_print_goal = Stack the blocks so that no side of the tower repeats a colour.
# $line is a line to write on.
tower_print_name = Name: { $line }
tower_print_key_title = Key: { $title }
tower_print_key_about = For the teacher.
tower_print_homework_number = No. { $number } in { $title }.
tower_print_homework_about = Scan the code to work on a screen, then press “Hand in” and send your teacher the link.
tower_print_homework_key_about = A student’s tower may be this one turned, upside down or in another order.
tower_print_student = { $number }. { $name }

## The steps of the worksheet

tower_print_blocks = The blocks
tower_print_blocks_about = Along a strip, opposite faces are { $apart } apart.
tower_print_blocks_ends = The two that stick out are opposite too.
tower_print_blocks_outer = Their outer neighbours are opposite too.
tower_print_blocks_no_graph = The bottom triangle of each net is the base. Every face touches all the others, so there are no opposite faces, and no graph.
tower_print_graph = 1. Draw the graph
tower_print_graph_task = Join the colours of each pair of opposite faces. Write the block’s number on the edge.
tower_print_search = 1. Search
tower_print_search_task = Add one block at a time, in each way that repeats no colour, and draw the tree of your tries. At a dead end, back up.
tower_print_impossible = 2. There is no solution
tower_print_case = component { $number } of { $count }
tower_print_components = 2. Find { $count } components, and direct them
tower_print_components_task = Each takes one edge from every block and touches no colour more than twice. They share no edge. Add arrows, so that no two leave a colour and no two enter it.
tower_print_components_in_a_row = Each block’s faces must then lie in a row round it.
tower_print_tests_follow = Then test them on the next page. Most fail, so use a pencil.
tower_print_neighbours = 3. Test the neighbours
tower_print_neighbours_about = Here lines join the faces that share an edge, and opposite faces have the same small letter.
tower_print_neighbours_task = On each block, mark the faces where its three arrows start: left, front and right. Lines must join left to front, and front to right. If they do not, reverse a whole cycle or a loop. If no directions suit every block, go back to step 2.
tower_print_twists = 4. Test the twists
tower_print_twists_task = On each block, walk from left to front to right. The way forks at the front face. Write the block’s number in the box for the fork that you take.
tower_print_twists_split = They must split { $more } and { $fewer }. If they do not, try other directions, or go back to step 2.
tower_print_twists_down = Right-hand fork: the front face points down
tower_print_twists_up = Left-hand fork: the front face points up
tower_print_stack_alternate = Take blocks from the two boxes in turn, starting with the fuller one.
tower_print_stack = { $step }. Stack the blocks
tower_print_stack_arrows = Each arrow starts at the colour that its block shows on that side, and ends at the colour on the opposite side.
tower_print_stack_order = Write the bottom block in the bottom row.
# The heading of a column of block numbers.
tower_print_block_column = block
