# The graph beside the tower in Play. $one, $other and $colour are colours, and $block is a block's number.

live_graph_title = The graph
# The name of the buttons that choose which two sides an edge is turned to.
live_graph_pairs = Turn an edge to these sides

## One of these stands under the graph. A band marks the edges that two opposite sides show.

live_graph_crowded = Each line joins two opposite faces; pick one to turn its block. A colour has a “!” if one band touches it more than twice.
live_graph_misdirected = No colour has too many lines. Now make each band’s arrows follow one another: pick an arrow to reverse it.
live_graph_solved = Each band’s arrows follow one another, so no side repeats a colour.

## For screen readers. $on_side is such as "on the left", and $sides such as "the left and right sides".

live_graph_hidden_edge = Block { $block }: { $one } opposite { $other }, hidden
live_graph_shown_edge = Block { $block }: { $one } { $on_side }, { $other } { $on_other_side }
live_graph_too_many = There is too much { $colour } on { $sides }.
