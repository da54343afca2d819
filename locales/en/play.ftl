# What every family has in Play and Edit.

## The hint button says what the next press will do.

hint_first = Hint
hint_more = More
hint_follow = Do it

## Edit

# $cause is a clause, such as "a colour needs a name".
edit_refused = <b>Not changed:</b> { $cause }.
