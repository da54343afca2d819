# Lists, numbers and colours, which many messages take as arguments.

# $before is one or more items, with commas between them.
list_and = { $before } and { $last }
list_or = { $before } or { $last }
number_scientific = { $whole }.{ $tenths } × 10{ $power }

colour_red = red
colour_blue = blue
colour_yellow = yellow
colour_green = green
colour_white = white
colour_black = black
colour_ebony = ebony
colour_orange = orange
colour_cyan = cyan
colour_purple = purple
colour_violet = violet
colour_magenta = magenta
colour_pink = pink
colour_brown = brown
colour_grey = grey
colour_lime = lime
colour_teal = teal
colour_navy = navy
colour_unnamed = colour { $symbol }
