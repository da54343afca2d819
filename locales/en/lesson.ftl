# The lesson on towers: its stages, and the graph method. $one, $other, $from, $to and $colour are
# colours, unless a comment says otherwise; $block is a block's number.

## Stages. Up to eight of their buttons share one line.

lesson_stage_guess = Guess
lesson_stage_graph = Graph
lesson_stage_no_graph = No graph
lesson_stage_components = Components
lesson_stage_arrows = Arrows
lesson_stage_tests = Tests
lesson_stage_stack = Stack
lesson_stage_search = Search
lesson_stage_proof = Proof
lesson_stage_history = History
lesson_stage_census = Census
lesson_stage_locked = Finish the steps before that one first.
lesson_step_is_yours = This step is yours to finish.

## Controls

# The name of the group of Undo, Redo and the next button.
lesson_your_work = Your work
lesson_restart_stage = Start this stage again
lesson_claim = It can’t be done

## The graph

lesson_graph_title = Build the graph of opposite faces
lesson_block_of = Block { $block } of { $blocks }
lesson_pick_pair = <b>Pick two opposite faces</b> of block { $block }. They become an edge.
lesson_pick_opposite = Now pick the face opposite that <b>{ $colour }</b> one.
lesson_pair_found_already = That face and its opposite are in the graph already.
# $corners is how many corners the two faces share.
lesson_not_opposite = { $corners ->
    [0] Those <b>{ $one }</b> and <b>{ $other }</b> faces do not touch, but neither are they parallel, as opposite faces are.
    [1] Those <b>{ $one }</b> and <b>{ $other }</b> faces share a corner. Opposite faces do not touch at all.
   *[other] Those <b>{ $one }</b> and <b>{ $other }</b> faces share an edge. Opposite faces do not touch at all.
}
lesson_edge_added = On block { $block }, <b>{ $one }</b> is opposite <b>{ $other }</b>, so an edge joins them.
lesson_loop_added = On block { $block }, <b>{ $colour }</b> is opposite <b>{ $colour }</b>, so its edge is a loop.
lesson_graph_complete = <b>The graph is complete.</b> A face on one side of the tower puts its opposite on the far side.

## Components. $sides is such as "the left and right sides", and $side such as "left".

lesson_components_title = Pick the components
lesson_blocks_used = Blocks used
lesson_edge_name = Block { $block }, { $from } to { $to }
lesson_picked_edge_name = Block { $block }, { $from } to { $to }, in { $side }
lesson_first_component = <b>Pick one edge from each block</b> for { $sides }. Touch each colour twice.
lesson_first_component_at_most = <b>Pick one edge from each block</b> for { $sides }. Touch each colour at most twice.
lesson_component_so_far = <b>{ $picked } of { $blocks } edges</b> for { $sides }. Short cycles and loops are fine too.
lesson_next_component = <b>Now another component</b> from the edges left over, for { $sides }.
lesson_map_complete = <b>That is a treasure map:</b> its components share no edge.
lesson_edge_taken = That edge is in the { $side } component, and components share no edge. Pick it again to take it out.
lesson_components_full = Every component is full. Pick one of their edges to take it out.
lesson_block_used = Block { $block } has an edge here already. A component takes one from each block.
# $times is 3 or 4. $loops is how many of the edges are loops.
lesson_degree_too_high = { $loops ->
    [0] That would touch <b>{ $colour }</b> { $times } times. A component may touch a colour only twice.
   *[other] That would touch <b>{ $colour }</b> { $times } times, since a loop counts twice. A component may touch a colour only twice.
}
lesson_take_edge_back = Take block { $block }’s edge back: another choice gets further.
lesson_still_searching = The solver has no answer for this tower yet. Try again in a moment.
lesson_claim_is_wrong = <b>This set can be solved.</b> A search that fails is not a proof: try other edges.
# In a challenge, this is said whether or not there is a solution.
lesson_claim_needs_proof = <b>Can you prove it?</b> A search that fails is not a proof: you must rule out every choice of edges.

## Arrows. Here $one and $other are the numbers of two blocks, and $on_side is such as "on the left".

lesson_arrows_title = Point the arrows one way round
lesson_arrows_start_together = Arrows { $one } and { $other } both start at <b>{ $colour }</b>, so it shows twice { $on_side }. Pick an arrow to reverse it.
lesson_arrows_end_together = Arrows { $one } and { $other } both end at <b>{ $colour }</b>, so it shows twice { $on_side }. Pick an arrow to reverse it.
lesson_cycles_directed = <b>Every cycle runs one way round,</b> so no side repeats a colour.

## Tests

lesson_tests_title = Test the map
lesson_neighbour_test = <b>Neighbour test, block { $block }:</b> is its front face a neighbour of both its left and its right face?
lesson_faces_are_neighbours = Look again: a line joins the front face to each of the other two.
lesson_faces_not_neighbours = Look again: neighbours are joined by a line, and one of these pairs is not.
lesson_row_test = <b>Neighbour test, block { $block }:</b> do its five marked faces lie in a row, in order, round the ring?
lesson_faces_in_row = Look again: all five marked faces lie in a row.
lesson_face_out_of_row = Look again: some marked face is out of the row.
lesson_block_fails = <b>Block { $block } fails.</b> Pick an arrow to reverse its cycle, or try another map.
lesson_blocks_pass = <b>Every block passes.</b> They twist freely, so this map stacks.
lesson_twist_test = <b>Twist test:</b> can these two groups take turns, level by level, to the top?
lesson_twists_even = Count again: the two groups are as near equal as they can be.
lesson_twists_uneven = Count again: levels alternate, so the groups may differ by one at most.
lesson_twists_fail = <b>The twists fail.</b> Pick an arrow to reverse its cycle, or try another map.
lesson_tests_pass = <b>Both tests pass,</b> so this map stacks.
lesson_cycles_reversed = This map works with some cycles reversed. Test it again, from block 1.
lesson_bogus_map = <b>That map is a false lead:</b> no directions pass both tests. Pick another.

## Stacking

lesson_stack_title = Stack the blocks
lesson_follow_title = Follow the arrows
lesson_turn_block = <b>Turn block { $block }</b> so that each side shows the colour that its arrow starts from.
# $showing is a list such as "red on the left and blue in front".
lesson_block_follows = Block { $block } follows its arrows: { $showing }.
lesson_solved = <b>Solved, with no guessing.</b> No side repeats a colour.

## History. The facts are from Frank Harary's note "On 'The Tantalizer' and 'Instant Insanity'",
## and from Andrew Simoson's "A Greater Tantalizer".

lesson_history_title = Where the method came from
lesson_history_1940s_date = 1940s
lesson_history_1940s = A four-cube puzzle called The Tantalizer is a hit in Britain. Four Cambridge students, Brooks, Smith, Stone and Tutte, crack it with a graph.
lesson_history_1947 = They print their method in a student magazine, Eureka, and sign it with a made-up name: F. de Carteblanche.
lesson_history_1960s_date = 1960s
lesson_history_1960s = The puzzle comes back with new colouring, as Instant Insanity. A textbook by Busacker and Saaty passes the method on, while others publish solutions with no graph at all.
lesson_history_1971 = Grecos and Gibberd find the method again by themselves. Frank Harary later follows the trail back, and gives the students their credit.
lesson_history_since_date = Since
lesson_history_since = Andrew Simoson carries it over to octahedra, where a map must pass two more tests.
lesson_whole_method = <b>That is the whole method:</b> graph, components, arrows, tower.
lesson_try_cubes = <b>Cubes have a short cut:</b> pick a set of them to learn it.
