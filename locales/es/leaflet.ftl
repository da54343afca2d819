leaflet_open = Armarlo
leaflet_step = Paso { $number } de { $count }
leaflet_progress = Pasos hechos
leaflet_waiting = Buscando una solución
leaflet_none = No hay nada que armar
leaflet_done = ¡Ya lo armaste!
leaflet_finish = Listo
leaflet_print = Imprimir los pasos
leaflet_sheet = Pasos
leaflet_sheet_about = Sigue los pasos en orden. En cada dibujo se resalta la pieza nueva.
leaflet_so_far = Hasta ahora

leaflet_find_block = Busca el { $solid } con { $clues }
leaflet_clue_count = { $faces ->
    [0] <b>{ $colour }</b> en <b>cero</b> caras
    [1] <b>{ $colour }</b> en <b>una</b> cara
    [2] <b>{ $colour }</b> en <b>dos</b> caras
    [3] <b>{ $colour }</b> en <b>tres</b> caras
    [4] <b>{ $colour }</b> en <b>cuatro</b> caras
   *[other] <b>{ $colour }</b> en <b>{ $faces }</b> caras
}
leaflet_clue_opposite = <b>{ $one } opuesto a { $other }</b>
leaflet_find_any = Toma cualquier { $solid }
leaflet_find_last = Toma el último { $solid }
leaflet_hold = Sujétalo con { $faces }.
leaflet_lookalike = Si no se puede sujetar así, prueba con otro parecido.
leaflet_put_first = Ponlo sobre la mesa.
leaflet_put_on_top = Ponlo encima.
leaflet_tower_done = Mira la torre por todos lados: ninguno de los { $sides } repite un color.
leaflet_mirror = Antes, una pregunta
leaflet_mirror_why = Algunos conjuntos son como el nuestro visto en un espejo. Tu respuesta dirá cuál tienes.
leaflet_mirror_colour = <b>¿Qué color hay { $place }?</b>
leaflet_mirror_count = <b>¿Cuántos de tus { $solids } se pueden sujetar así?</b>
leaflet_mirror_neither = Otra respuesta: introducir el mío

leaflet_find_short = Busca la pieza corta con { $colours }
leaflet_find_long = Toma la pieza larga, con { $colours }
leaflet_nine_place = { $place ->
    [0] atrás a la izquierda
    [1] atrás en el medio
    [2] atrás a la derecha
    [3] a la izquierda del centro
    [4] en el centro
    [5] a la derecha del centro
    [6] delante a la izquierda
    [7] delante en el medio
   *[8] delante a la derecha
}
leaflet_nine_layer = { $layer ->
    [0] en la capa inferior
    [1] en la capa central
   *[2] en la capa superior
}
leaflet_nine_cube = <b>{ $colour }</b> { $place } { $layer }
leaflet_nine_flat = Ponla acostada { $layer }, con { $each }.
leaflet_nine_upright = Ponla de pie { $place }, con { $each }.
leaflet_nine_bent = Ponla de pie, con { $each }.
leaflet_nine_done = Cada cara del cubo muestra los nueve colores.

leaflet_find_foam = { $corners ->
    [0] Busca esta pieza, <b>sin esquinas</b>
    [one] Busca esta pieza, con <b>una esquina</b>
   *[other] Busca esta pieza, con <b>{ $corners } esquinas</b>
}
leaflet_find_foam_of = { $corners ->
    [0] En <b>{ $set }</b>, busca esta pieza, <b>sin esquinas</b>
    [one] En <b>{ $set }</b>, busca esta pieza, con <b>una esquina</b>
   *[other] En <b>{ $set }</b>, busca esta pieza, con <b>{ $corners } esquinas</b>
}
leaflet_foam_turn = Gira o voltea la pieza hasta que quede como en el dibujo.
leaflet_foam_bottom = Ponla <b>plana sobre la mesa</b>, con el borde superior hacia el fondo.
leaflet_foam_top = Inclina su borde superior hacia el fondo y encájala <b>en horizontal</b>.
leaflet_foam_back = Ponla de pie <b>atrás</b>, mirando hacia ti.
leaflet_foam_front = Ponla de pie <b>delante</b>, mirando hacia ti.
leaflet_foam_facing_you = Ponla de pie, <b>mirando hacia ti</b>.
leaflet_foam_left = Ponla de pie <b>a la izquierda</b>, con esta cara mirando a la derecha.
leaflet_foam_right = Ponla de pie <b>a la derecha</b>, con esta cara mirando a la derecha.
leaflet_foam_facing_right = Ponla de pie, con esta cara <b>mirando a la derecha</b>.
leaflet_foam_joint = Su borde { $edge ->
    [left] izquierdo
    [right] derecho
    [bottom] inferior
    [top] superior
    [back] trasero
   *[front] delantero
} se une al borde { $other ->
    [left] izquierdo
    [right] derecho
    [bottom] inferior
    [top] superior
    [back] trasero
   *[front] delantero
} de la pieza del paso { $step }.
leaflet_lay_frame = <b>Pon el marco en la mesa</b> tal como está en el dibujo.
leaflet_foam_in_row = Ponla en la <b>fila { $row }, columna { $column }</b>.
leaflet_foam_done = Cada diente encaja en una muesca.

leaflet_take_blank = Toma un cubo en blanco, con una cara hacia ti.
leaflet_write = Escribe <b>{ $mark }</b>
leaflet_write_front = Escribe en la cara frontal, con trazos rectos como en el dibujo.
leaflet_twist_left = Gira el cubo para llevar la cara frontal <b>a la izquierda</b>.
leaflet_twist_right = Gira el cubo para llevar la cara frontal <b>a la derecha</b>.
leaflet_twist_top = Gira el cubo para llevar la cara frontal <b>arriba</b>.
leaflet_twist_bottom = Gira el cubo para llevar la cara frontal <b>abajo</b>.
leaflet_digit_done = Ahora está como al empezar el acertijo.
