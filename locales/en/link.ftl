# Links and backup files that do not open.

link_not_ours = The part after the # is not a Tantalizer puzzle.
link_newer = This link was made by a newer Tantalizer. Reload the page to get it.
link_too_long = This link is longer than any puzzle's.
link_changed = Character { $position } after the # has been changed.
link_character = Character { $position } after the # is “{ $found }”, which puzzle links never hold.
link_cut_short = This link has { $found } characters after the #, and should have { $expected }: it was cut short.
link_added_to = This link has { $found } characters after the #, and should have { $expected }: something was added.
link_stub = This link was cut short, or its start was changed: it has { $found ->
        [one] { $found } character
       *[other] { $found } characters
    } after the #.
link_checksum = Some characters after the # have been changed: the link's checksum does not match.

backup_too_large = This file is larger than { $megabytes } MB, so it is no backup. Nothing was changed.
backup_other_file = This file is not a Tantalizer backup. To open a puzzle’s file, use Import. Nothing was changed.
backup_damaged = This backup was cut short or changed, at line { $line }. Nothing was changed.
backup_newer = This backup was made by a newer Tantalizer. Reload the page to get it.

link_invalid_component = The component in this link is not valid.
link_invalid_list_of_blocks = The list of blocks in this link is not valid.
link_invalid_list_of_colours = The list of colours in this link is not valid.
link_invalid_list_of_pieces = The list of pieces in this link is not valid.
link_invalid_map = The map in this link is not valid.
link_invalid_position = The position in this link is not valid.
link_invalid_puzzle = The puzzle in this link is not valid.
link_invalid_script = The script in this link is not valid.
link_invalid_view = The view in this link is not valid.
link_invalid_work = The work in this link is not valid.
link_can_be_mended = The rest of the link shows what it should have been.
link_ask_again = Ask for the link again, and copy the whole of it.
link_open_instead = Open { $puzzle } instead
link_damaged = This link does not open
link_mend = Mend it and open it
