# What was assumed or skipped in reading a puzzle.

## Any family

reading_note_title_cut = The title was cut to { $most } characters.
reading_note_order_not_for_family = The face order was not used: this is not a tower.

## Digit riddles

reading_note_several_asks = Several lines say “ask”. The last was taken as the number sought.
