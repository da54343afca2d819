nine_size_straight = 13 piezas, la larga recta
nine_size_bent = 13 piezas, la larga en L
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = pieza larga { $symbols }
nine_dicube = pieza corta { $symbols }
nine_cell = { $layer ->
    [0] capa inferior, fila { $row }, columna { $column }
    [1] capa central, fila { $row }, columna { $column }
   *[2] capa superior, fila { $row }, columna { $column }
}
nine_layer = { $layer ->
    [0] Capa inferior
    [1] Capa central
   *[2] Capa superior
}
nine_summary_class = clase { $class } de 148

nine_broken = <b>Aún no es un conjunto válido.</b> { $rule }
nine_rule_repeated_colour = Ninguna pieza puede repetir un color, pero la { $piece } repite el { $colour }.
nine_rule_repeated_dicube = No puede haber dos piezas cortas iguales, pero la { $piece } está dos veces.
nine_rule_two_uneven = Cada color debe estar en tres cubitos, pero { $a } está en { $a_cubes } y { $b }, en { $b_cubes }.
nine_rule_three_uneven = Cada color debe estar en tres cubitos, pero { $a } está en { $a_cubes }; { $b }, en { $b_cubes }, y { $c }, en { $c_cubes }.
nine_rule_other = Cada cubito debe tener uno de los nueve colores.

nine_play_start = <b>Elige una pieza y luego sus casillas.</b> Ningún plano del cubo, horizontal o vertical, puede repetir un color.
nine_play_next = <b>Elige la siguiente pieza.</b> Un círculo pequeño indica dónde debe ir el tercer cubito de un color.
nine_play_first_cell = Elige una casilla para <b>{ $colour }</b>. Los puntos marcan las permitidas.
nine_play_next_cell = Elige una casilla contigua para <b>{ $colour }</b>. O gira la pieza y colócala.
nine_play_no_legal_cell = Elige una casilla para <b>{ $colour }</b>. No queda ningún lugar permitido.
nine_play_no_room = No hay espacio para <b>la { $piece }</b>. Saca otra pieza.
nine_play_no_room_there = Ahí no cabe. Elige otra casilla.
nine_play_repeat = Dos cubitos del mismo color (<b>{ $colour }</b>) comparten un plano. Elige uno para sacar su pieza.
nine_play_solved = { $moves ->
    [one] <b>¡Resuelto en { $moves } movimiento!</b> Cada cara muestra los nueve colores.
   *[other] <b>¡Resuelto en { $moves } movimientos!</b> Cada cara muestra los nueve colores.
}
nine_play_place = Colocar
nine_play_explain = Ver las demás

nine_hint_waiting = Revisando las soluciones…
nine_hint_impossible = <b>Este conjunto es imposible.</b> Ningún movimiento lo resuelve.
nine_hint_how_many = Hay que sacar al menos { $count } de sus piezas.
nine_hint_take_out = Saca <b>la { $piece }</b>.
nine_hint_put = Pon <b>la { $piece }</b> en las casillas resaltadas, con { $colour } en la { $cell }.

nine_key_next = tomar la siguiente pieza
nine_key_pick = elegir una casilla
nine_key_turn = girar la pieza en torno a ella
nine_key_place = colocarla
nine_key_escape = Esc
nine_key_put_back = devolverla

nine_solve_waiting = Buscando…
nine_solve_none = <b>Sin solución.</b> Ninguna forma de colorear y cortar el cubo da estas piezas cortas.
nine_solve_start = Las piezas se colocan de abajo arriba.
nine_solve_step = La <b>{ $piece }</b> se coloca con { $colour } en la { $cell }.
nine_solve_done = { $others ->
    [0] <b>Resuelto.</b> Ningún cambio pequeño lleva de aquí a otra solución.
    [one] <b>Resuelto.</b> Moviendo unas pocas piezas cada vez se llega a otra solución.
   *[other] <b>Resuelto.</b> Moviendo unas pocas piezas cada vez se llega a { $others } soluciones más.
}
nine_transformations = Cambios pequeños hacia otra solución
nine_swap = Intercambiar { $these } con { $those }: solución { $number }
nine_slide = Desplazar una capa: solución { $number }
nine_graph = Grafo de colores
nine_graph_key = Cada línea une dos colores de una pieza. Las discontinuas son la pieza larga.

nine_solve_title = Cada cara muestra los nueve colores
nine_solution_about = { $place ->
    [corner] <b>Solución { $number }:</b> la pieza larga termina en una esquina, y el color oculto en el centro es { $buried }.
    [centre] <b>Solución { $number }:</b> la pieza larga pasa por el centro, y el color oculto ahí es { $buried }.
   *[edge] <b>Solución { $number }:</b> la pieza larga está en una arista, y el color oculto en el centro es { $buried }.
}
nine_details = Filtros y detalles
nine_paper_set = En el artículo de Farhi, este conjunto es de la clase { $class } y se llama «{ $name }».
nine_paper_solution = El código de esta solución es { $code }.
nine_list_filtered = { $listed } de { $count ->
    [one] { $count } solución
   *[other] { $count } soluciones
}
nine_list_joined = Aquí se llega con cambios pequeños.
nine_filter_place = Dónde está la pieza larga
nine_filter_all = Todas
nine_filter_corner = Esquina
nine_filter_edge = Arista
nine_filter_centre = Centro
nine_filter_identifier = Código
nine_filter_identifier_about = El código es el color oculto, seguido de los dos que solo están en aristas.
nine_filter_joined = A pocos cambios

nine_edit_valid = <b>Este conjunto cumple las reglas.</b> Elige un color y luego un cubito para pintarlo.
nine_edit_paint = Pintar
nine_edit_shape = La pieza larga
nine_edit_straight = Recta
nine_edit_bent = En L
nine_edit_name = Nombre en el artículo de Farhi
nine_generate_about = Un conjunto de una de las clases que tienen solución, con la pieza larga recta o en L.

nine_refused_no_cube = ese cubito no existe
nine_refused_name_length = un nombre tiene 6 caracteres, y este tiene { $found }
nine_refused_name_character = el carácter { $position } del nombre, «{ $found }», no da dos piezas cortas compatibles con las anteriores
nine_refused_name = ningún conjunto tiene ese nombre

nine_describe_graph = El grafo de colores de { $pieces }.
nine_describe_cube = El cubo, fila a fila desde la capa inferior: { $rows }.
nine_button_cell = { $cell }: { $state }
nine_cell_empty = vacía
nine_cell_needs = necesita { $colour }
nine_cell_offered = disponible
nine_cell_lit = resaltada
nine_button_tricube = Pieza larga, cubito { $cube }: { $colour }
nine_button_dicube = Pieza corta { $number }, cubito { $cube }: { $colour }
nine_button_in_hand = { $piece }, seleccionada
nine_button_in_cube = { $piece }, en el cubo
nine_button_in_tray = { $piece }, en la bandeja

nine_sheet_stickers = Etiquetas
nine_sheet_stickers_about = { $size }. Pega 27 cubitos de 20 mm para formar estas piezas y pon una etiqueta en cada cara libre. Cada etiqueta es un cuadrado de { $millimetres } mm de lado.
nine_sheet_piece = La { $piece }
nine_sheet_solution_about = Cada capa se ve desde arriba. Una barra une los cubitos de una misma pieza; una flecha pequeña indica que la pieza continúa en la capa de arriba o de abajo.
nine_sheet_no_solution = Este conjunto no tiene solución.

nine_command_class = Nombre { $name }, clase { $class }
nine_command_position = con la pieza larga en las casillas { $cells }
nine_command_layers = Las capas inferior, central y superior. Los cubitos con la misma letra minúscula forman una pieza.
