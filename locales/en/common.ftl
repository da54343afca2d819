# Lists, numbers and colours, which many messages take as arguments.

# $before is one or more items, with commas between them.
list_and = { $before } and { $last }
list_or = { $before } or { $last }
# What stands between the thousands of 41,472, and before the decimals of 0.75.
number_thousands_mark = ,
number_decimal_mark = .
number_percent = { $number }%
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

## What is written on a face of each of these colours. Keep the English letter where it suits. Otherwise
## write a capital and a small letter, such as "Ge" for "gelb", since a user's own symbols are all capitals.
## No two may be the same.

initial_red = R
initial_blue = B
initial_yellow = Y
initial_green = G
initial_white = W
initial_black = K
initial_ebony = E
initial_orange = O
initial_cyan = C
initial_purple = P
initial_violet = V
initial_magenta = M
initial_pink = PI
initial_brown = BR
initial_grey = GR
initial_lime = L
initial_teal = T
initial_navy = N
