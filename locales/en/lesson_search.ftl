# The lesson on towers: guessing, the race, and the search for solids that have no graph.

## Counting the arrangements. A factor has a short label, and a sentence for its reason.

lesson_guessing_title = Why guessing fails
lesson_factors_title = Count the arrangements
lesson_why_not_guess = <b>Why not just guess?</b> Count the ways to stack these blocks.
lesson_block_label = block { $block }
lesson_factor_times = × { $factor }
lesson_factor_pair = block 1 hides a pair
lesson_factor_pair_reason = Turning the whole tower changes nothing, so block 1 only chooses which of { $choices } pairs to hide.
lesson_factor_rod = block 1 goes on the rod
lesson_factor_rod_reason = Turning the whole tower changes nothing, so block 1 only chooses which of { $choices } pairs of corners the rod goes through.
lesson_factor_face = block 1 hides a face
lesson_factor_face_reason = Turning the whole tower changes nothing, so block 1 only chooses which of { $choices } faces to hide.
lesson_factor_block = block { $block }: { $faces } faces, { $turns } turns each
lesson_factor_resting_reason = Block { $block } can rest on any of { $faces } faces, turned { $turns } ways.
lesson_factor_front_reason = Block { $block } can show any of { $faces } faces in front, turned { $turns } ways.
lesson_factor_rest = { $blocks ->
    [one] { $blocks } more block
   *[other] { $blocks } more blocks
}
lesson_factor_rest_reason = Each of the other blocks has { $rotations } ways too.
lesson_factor_twisted_rest_reason = Each of the other blocks has { $rotations } ways too, and half of the blocks take each twist.
lesson_factor_twists = ways to share the twists
lesson_factor_twists_reason = Levels alternate between two twists, and there are { $ways } ways to share them out.
lesson_product_so_far = So far: <b>{ $product }</b>.
lesson_arrangements = That makes <b>{ $count }</b> different arrangements.

## The race. Every finished search has taken many steps.

lesson_race_guessing = Guessing
lesson_rival_graph_method = Graph method
lesson_rival_backtracking = Backtracking
lesson_score_running = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
lesson_score_found = { $steps } steps: found it
lesson_score_gave_up = { $steps } steps: gave up
lesson_race_running = <b>A race on another puzzle,</b> so that yours is not spoilt. Both take steps at the same rate, faster and faster.
lesson_race_guessing_found = On this other puzzle, guessing <b>needed { $steps } steps</b>.
lesson_race_guessing_gave_up = On this other puzzle, guessing <b>had found nothing after { $steps } steps</b>.
lesson_race_graph_method_found = The graph method <b>needed { $steps } steps</b>.
lesson_race_backtracking_found = Backtracking <b>needed { $steps } steps</b>.

## Why tetrahedra have no graph

lesson_opposite_title = Look for opposite faces
lesson_look_for_opposite = <b>Pick a face, and look for its opposite.</b> The graph’s edges are pairs of opposite faces.
lesson_no_opposite_face = That <b>{ $colour }</b> face shares an edge with all three others. Opposite it is only a corner.
lesson_no_graph_title = Why there is no graph
lesson_no_graph_cubes_heading = Cubes
lesson_no_graph_cubes = Opposite faces always show on opposite sides of the tower. So they can be chosen in pairs, and each pair is an edge of a graph.
lesson_no_graph_here_heading = Here
lesson_no_graph_here = Every face touches the other three, and a tower with three sides has no opposite sides. There are no pairs to make edges from.
lesson_no_graph_instead_heading = Instead
lesson_no_graph_instead = Search. Unlike guessing, a search checks each block as it goes on, so one repeat rules out every way to finish that tower.

## The search. $showing is a list such as "red on the left and blue in front".

lesson_search_title = Search block by block
lesson_tree_title = The tree of tries
lesson_search_skip = Skip to the end
lesson_search_start = <b>Add one block at a time,</b> in any way that repeats no colour. At a dead end, back up.
lesson_search_goes_on = Block { $block } can show { $showing }.
lesson_search_backs_up = Back up, and have block { $block } show { $showing }.
lesson_search_dead_end = <b>Dead end: block { $block } cannot fit.</b>
lesson_search_solved = { $tries ->
    [one] <b>Solved,</b> after { $tries } try, which repeated no colour.
   *[other] <b>Solved,</b> after { $tries } tries, of which { $fits } repeated no colour.
}
lesson_search_exhausted = <b>Every branch is a dead end,</b> and none was skipped. That proves that there is no solution.
lesson_search_too_big = <b>This tree is too big to draw.</b> Stopping here proves nothing: Solve searches on.
# Beside a row of the tree, where there is room for about ten letters.
lesson_tree_ways = { $ways ->
    [one] { $ways } way
   *[other] { $ways } ways
}
lesson_tree_ways_at_least = { $ways ->
    [one] { $ways }+ way
   *[other] { $ways }+ ways
}
