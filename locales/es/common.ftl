# Ante el sonido «i», «y» pasa a «e».
list_and = { $before } { $last ->
    [izquierda] e
    [inferior] e
   *[other] y
} { $last }
list_or = { $before } o { $last }
number_thousands_mark = { "\u00A0" }
number_decimal_mark = ,
number_percent = { $number }{ "\u00A0" }%
number_scientific = { $whole },{ $tenths } × 10{ $power }

colour_red = rojo
colour_blue = azul
colour_yellow = amarillo
colour_green = verde
colour_white = blanco
colour_black = negro
colour_ebony = ébano
colour_orange = naranja
colour_cyan = cian
colour_purple = púrpura
colour_violet = violeta
colour_magenta = magenta
colour_pink = rosa
colour_brown = marrón
colour_grey = gris
colour_lime = verde lima
colour_teal = verde azulado
colour_navy = azul marino
colour_unnamed = color { $symbol }

initial_red = R
initial_blue = Az
initial_yellow = Am
initial_green = Ve
initial_white = Bl
initial_black = Ne
initial_ebony = E
initial_orange = Na
initial_cyan = C
initial_purple = P
initial_violet = Vi
initial_magenta = M
initial_pink = Rs
initial_brown = Mr
initial_grey = Gs
initial_lime = Li
initial_teal = Va
initial_navy = Ma
