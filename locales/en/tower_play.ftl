# Playing with a tower.

## The line under the title

tower_summary_homework = student { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } arrangement
   *[other] { $arrangements } arrangements
}
tower_summary_no_solution = no solution in { $arrangements }
# $solutions is such as "at least 3 solutions".
tower_summary_solutions = { $solutions } in { $arrangements }
# $puzzle is a ready puzzle that differs only in its colours' names and its blocks' order.
tower_summary_same = { $what ->
    [graph] the same graph as { $puzzle }
   *[game] the same game as { $puzzle }
}

## Captions

tower_play_start = <b>Swipe a block to turn it.</b> No side may show a colour twice.
# The same, on a phone that has the graph open.
tower_play_start_graph = <b>Pick a line to turn its block.</b> No side may show a colour twice.
tower_play_pick_swap = Pick the block to swap with block { $block }.
tower_play_solved = { $moves ->
    [0] <b>Solved!</b> No side repeats a colour.
    [one] <b>Solved in { $moves } move!</b> No side repeats a colour.
   *[other] <b>Solved in { $moves } moves!</b> No side repeats a colour.
}
tower_play_repeats = { $repeats ->
    [1] One repeat left: <b>{ $colour }</b> { $on_side }, on blocks { $blocks }.
   *[other] { $repeats } repeats, such as <b>{ $colour }</b> { $on_side }, on blocks { $blocks }.
}

## Hints. $showing is a list such as "red on the left and blue in front".

tower_hint_looking = Looking for the nearest solution…
tower_hint_impossible = <b>This set is impossible.</b> No move can solve it.
tower_hint_gave_up = This tower is too hard for a hint: the search gave up.
tower_hint_wrong = { $wrong ->
    [1] <b>Block { $block }</b> is the only one that is wrong.
   *[other] <b>Block { $block }</b> is wrong. The nearest solution changes { $wrong } blocks.
}
# $state says whether those faces are in place already, or others of the same colours are.
tower_hint_front = { $state ->
    [right] Block { $block } already shows the right face in front, <b>{ $colour }</b>, but not on every side.
    [alike] Block { $block } should show another of its <b>{ $colour }</b> faces in front.
   *[wrong] Block { $block } should show <b>{ $colour }</b> in front.
}
tower_hint_base = { $state ->
    [right] Block { $block } already hides the right face, <b>{ $colour }</b>, but faces the wrong way.
    [alike] Block { $block } should hide another of its <b>{ $colour }</b> faces on its base.
   *[wrong] Block { $block } should hide <b>{ $colour }</b> on its base.
}
tower_hint_pair = { $state ->
    [right] Block { $block } already hides the right pair, <b>{ $top }</b> and <b>{ $bottom }</b>, but faces the wrong way.
    [alike] Block { $block } should hide another of its pairs of <b>{ $top }</b> and <b>{ $bottom }</b>.
   *[wrong] Block { $block } should hide <b>{ $top }</b> and <b>{ $bottom }</b> on its top and bottom.
}
tower_hint_turn = Turn block { $block } to show { $showing }.
tower_hint_turn_with_top = Turn block { $block } to show { $showing }, with <b>{ $top }</b> on top.
tower_hint_swap = Swap blocks { $block } and { $other }, and have { $block } show { $showing }, with <b>{ $top }</b> on top.

## Controls

tower_block_title = Block { $block }
tower_hidden_faces = Pull apart
tower_see_why = See why it works
tower_see_graph = See the graph that cracks it
tower_see_why_not = See why not
tower_turns = Turn the block
tower_spin_left = Spin left
tower_spin_right = Spin right
tower_tip_up = Tip up
tower_tip_down = Tip down
tower_swap = Swap
tower_scramble = Scramble

## Keys, and what each does

tower_key_arrows = Arrows
tower_key_turn = turn the block
tower_key_pick = pick a block, or 1 to 9
tower_key_swap = swap, then X again
tower_key_orbit = turn the whole tower

## For screen readers

tower_described = The blocks, from the bottom up.
tower_described_levels = Levels { $first } to { $last } of { $height }; Shift with W or S scrolls.

## Work that takes long enough to notice

tower_task_generate = Making a puzzle
tower_task_obstacle = Seeking obstacles
tower_task_search = Searching
tower_task_reason = Looking for the reason
tower_task_list = Listing more
tower_task_count = Counting
tower_task_proof = Finding every case
tower_task_hint = Finding a hint
tower_task_under_way = { $task }…
tower_task_seconds = { $seconds } s
tower_task_stop = Stop
tower_task_stopped = Stopped before the end
tower_task_restart = Start again
