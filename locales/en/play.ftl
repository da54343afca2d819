# What every family has in Play and Edit.

## The hint button says what the next press will do.

hint_first = Hint
hint_more = More
hint_follow = Do it

## Around the puzzle

play_clock = Time
play_graph = Graph
play_turning_buttons = Turning buttons
play_keypad = Write
play_warm_up = Warm up first
play_history = Moves made
play_offers = Help with the puzzle

## Edit

# $cause is a clause, such as "a colour needs a name".
edit_refused = <b>Not changed:</b> { $cause }.
