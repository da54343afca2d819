box_picker = Figuras más grandes, con varios cubos
box_mine = Mi caja
box_mine_empty = Introduce tus conjuntos y mira qué puedes armar con ellos
box_mine_about = { $count ->
    [one] { $count } conjunto, { $side }×{ $side }
   *[other] { $count } conjuntos, { $side }×{ $side }
}
box_ready = Caja de ejemplo
box_ready_about = Seis conjuntos que forman barras, un cubo grande y una estrella
box_picker_starts_like = Un cubo que «empieza como» uno comercial tiene otras piezas, pero el mismo número de formas de empezar y de soluciones.

box_broken = <b>Hay que arreglar una pieza en Editar.</b> { $rule }
box_full = Serían { $found } piezas, y en una caja caben { $most } como máximo.

box_goal = Cubre la figura con piezas
box_play_start = <b>Elige una pieza</b> para la cara marcada, o pulsa otra cara. Arrastra para girar la figura.
box_play_next = <b>Elige una pieza</b> para la cara marcada. Si puede, gira sola para encajar.
box_play_fits = <b>La pieza { $piece } encaja.</b> Pasa a otra cara, o prueba otra pieza aquí.
box_play_against_frame = <b>La pieza { $piece } no encaja en el marco.</b>
box_play_next_face = Otra cara
box_play_explain = Ver el armado
box_tray_page = { $first }–{ $last }
box_tray_pages = Piezas a la vista
box_hint_waiting = Buscando una forma de terminar…
box_hint_doubtful = <b>No se encontró ninguna forma de terminar desde esta posición.</b>
box_hint_way_out = { $count ->
    [one] Basta con cambiar { $count } pieza.
   *[other] Basta con cambiar { $count } piezas.
}
box_hint_put = Pon <b>la pieza { $piece }</b> en la cara marcada, como indica la silueta.
box_key_face = elegir una cara
box_key_piece = elegir una pieza y ponerla
box_key_up_down_enter = ↑ ↓ Intro
box_key_next = siguiente cara vacía

box_shape = Figura
box_solve_title = Pieza a pieza
box_solve_searching = Buscando una forma de armarla…
box_solve_gave_up = <b>La búsqueda se rindió.</b> No encontró ninguna forma de armar esta figura, pero no descartó que la haya.
box_solve_impossible = <b>Con estas piezas no se puede armar esta figura.</b> { $reason }
box_solve_start = { $count ->
    [one] <b>Esta figura lleva { $count } pieza.</b>
   *[other] <b>Esta figura lleva { $count } piezas.</b> Cada una se une a las anteriores.
}
box_solve_step = <b>La pieza { $piece }</b> ({ $set }) va en la cara { $face }.
box_solve_step_flat = Ahora va <b>la pieza { $piece }</b> ({ $set }).
box_solve_done = { $spare ->
    [0] <b>Ya está armada,</b> con todas las piezas. Arrastra para girarla.
    [one] <b>Ya está armada,</b> y sobra { $spare } pieza. Arrastra para girarla.
   *[other] <b>Ya está armada,</b> y sobran { $spare } piezas. Arrastra para girarla.
}
box_gallery = ¿Qué puedo armar?
box_gallery_mixed = Cubo de seis conjuntos
box_gallery_possible = Posible
box_gallery_impossible = Imposible
box_gallery_few_pieces = Faltan piezas
box_gallery_few_sets = Faltan conjuntos
box_gallery_searching = Aún buscando…
box_gallery_unknown = No se sabe

box_topic_faces = Caras
box_topic_edges = Aristas
box_topic_corners = Esquinas
box_topic_counting = Conteo
box_learn_faces = <b>Cada cara cuadrada lleva una pieza,</b> volteada o no. Esta figura tiene { $plates }.
box_learn_edges = <b>En cada arista se unen dos piezas,</b> diente con muesca. Así que hay { $plates } × 4 ÷ 2 = { $edges } aristas.
box_learn_corners = <b>En una esquina se juntan de tres a seis piezas, y una la llena.</b> Esta figura tiene { $corners } esquinas.
box_learn_too_few = <b>Lleva { $plates } piezas, con { $corners } casillas de esquina en total.</b> En la caja no hay suficientes piezas: solo { $pieces }.
box_learn_may_work = <b>Necesita exactamente { $corners } casillas de esquina.</b> Aquí, { $plates } piezas cualesquiera suman de { $least } a { $most }, así que quizá se pueda.
box_learn_ruled_out = <b>Necesita exactamente { $corners } casillas de esquina.</b> Aquí, { $plates } piezas cualesquiera suman de { $least } a { $most }, así que no se puede.

box_sets = Conjuntos
box_add = Añadir a mi caja
box_kept = Guardada en este navegador
box_not_kept = Este navegador no la guardará
box_add_set = Añadir conjunto
box_more = Más
box_all_sets = Todos los conjuntos
box_remove_set = Quitar conjunto
box_set_name = Nombre
box_set_hue = Espuma
box_edit_cube = { $count ->
    [0] <b>Este conjunto no forma un cubo por sí solo,</b> aunque el número de casillas es correcto. Revisa sus contornos.
    [one] <b>Este conjunto forma un cubo de una manera.</b> En Resolver verás qué armar con todos.
   *[other] <b>Este conjunto forma un cubo de { $count } maneras.</b> En Resolver verás qué armar con todos.
}
box_edit_loose = { $count ->
    [one] <b>Este conjunto tiene { $count } pieza.</b> Pulsa una casilla de un contorno para llenarla o vaciarla.
   *[other] <b>Este conjunto tiene { $count } piezas.</b> Pulsa una casilla de un contorno para llenarla o vaciarla.
}
box_tool = Qué pasa al pulsar
box_tool_add = Añadir cubos
box_tool_remove = Quitar cubos
box_edit_possible = <b>Con estas piezas se puede armar esta figura.</b>
box_edit_press_to_add = Pulsa una cara para ponerle un cubo.
box_edit_press_to_remove = Pulsa un cubo para quitarlo.
box_shape_pinched = La figura se tocaría a sí misma solo por una arista o una esquina, y ahí las piezas no pueden unirse.
box_shape_apart = La figura se partiría en dos.
box_shape_hollow = Quedaría una cavidad cerrada dentro de la figura.
box_shape_last_cube = Una figura necesita al menos un cubo.
box_key_add = añadir un cubo
box_key_remove = quitarlo
box_cut_about = Piezas nuevas, recortadas de esta figura y mezcladas. No sobra ninguna.
box_other_size = Abrir mi caja de piezas de este tamaño

box_describe_shape = { $plates ->
    [one] { $name }, con { $plates } cara.
   *[other] { $name }, con { $plates } caras.
}
box_chosen_face = Marcada: la cara { $face } del cubo en { $cube }.
box_chosen_place = Marcada: fila { $row }, columna { $column }.
box_describe_piece = Tiene la pieza { $piece }. { $rim }.
box_button_placed = Pieza { $piece }, en la figura. { $rim }

box_sheet_steps = Instrucciones
box_sheet_steps_about = Pon las piezas en este orden. Cada una aparece tal como queda, vista desde el mismo lado que la figura que la acompaña.
box_sheet_step = Paso { $step }
box_sheet_pieces = Piezas numeradas
box_sheet_pieces_about = Busca cada pieza y escríbele su número a lápiz.
box_sheet_templates_about = Recórtalas de una plancha de { $thickness } mm de grosor, por ejemplo de espuma.
