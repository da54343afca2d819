tower_summary_homework = estudiante { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } disposición
   *[other] { $arrangements } disposiciones
}
tower_summary_no_solution = ninguna solución entre { $arrangements }
tower_summary_solutions = { $solutions } entre { $arrangements }
tower_summary_same = { $what ->
    [graph] el mismo grafo que { $puzzle }
   *[game] el mismo juego que { $puzzle }
}

tower_play_start = <b>Desliza un bloque para girarlo.</b> Ningún lado puede repetir un color.
tower_play_start_graph = <b>Elige una línea para girar su bloque.</b> Ningún lado puede repetir un color.
tower_play_pick_swap = Elige el bloque que quieres intercambiar con el { $block }.
tower_play_solved = { $moves ->
    [0] <b>¡Resuelto!</b> Ningún lado repite un color.
    [one] <b>¡Resuelto en { $moves } movimiento!</b> Ningún lado repite un color.
   *[other] <b>¡Resuelto en { $moves } movimientos!</b> Ningún lado repite un color.
}
tower_play_repeats = { $repeats ->
    [1] Queda una repetición: <b>{ $colour }</b> { $on_side }, en los bloques { $blocks }.
   *[other] { $repeats } repeticiones, como <b>{ $colour }</b> { $on_side }, en los bloques { $blocks }.
}

tower_hint_looking = Buscando la solución más cercana…
tower_hint_impossible = <b>Este conjunto es imposible.</b> Ningún movimiento lo resuelve.
tower_hint_gave_up = Esta torre es demasiado difícil para dar una pista: la búsqueda se rindió.
tower_hint_wrong = { $wrong ->
    [1] El <b>bloque { $block }</b> es el único que está mal.
   *[other] El <b>bloque { $block }</b> está mal. La solución más cercana cambia { $wrong } bloques.
}
tower_hint_front = { $state ->
    [right] El bloque { $block } ya muestra delante la cara correcta (<b>{ $colour }</b>), pero no acierta en todos los lados.
    [alike] El bloque { $block } debe mostrar delante otra cara del mismo color (<b>{ $colour }</b>).
   *[wrong] El bloque { $block } debe mostrar <b>{ $colour }</b> delante.
}
tower_hint_base = { $state ->
    [right] El bloque { $block } ya oculta la cara correcta (<b>{ $colour }</b>), pero está mal girado.
    [alike] El bloque { $block } debe ocultar en su base otra cara del mismo color (<b>{ $colour }</b>).
   *[wrong] El bloque { $block } debe ocultar <b>{ $colour }</b> en su base.
}
tower_hint_pair = { $state ->
    [right] El bloque { $block } ya oculta el par correcto, <b>{ $top }</b> y <b>{ $bottom }</b>, pero está mal girado.
    [alike] El bloque { $block } debe ocultar otro de sus pares de <b>{ $top }</b> y <b>{ $bottom }</b>.
   *[wrong] El bloque { $block } debe ocultar <b>{ $top }</b> y <b>{ $bottom }</b> en sus caras de arriba y de abajo.
}
tower_hint_turn = Gira el bloque { $block } para que muestre { $showing }.
tower_hint_turn_with_top = Gira el bloque { $block } para que muestre { $showing }, con <b>{ $top }</b> arriba.
tower_hint_swap = Intercambia los bloques { $block } y { $other }, y haz que el { $block } muestre { $showing }, con <b>{ $top }</b> arriba.

tower_block_title = Bloque { $block }
tower_hidden_faces = Separar
tower_see_why = Ver por qué funciona
tower_see_graph = Ver el grafo que lo resuelve
tower_see_why_not = Ver por qué no
tower_turns = Girar el bloque
tower_spin_left = A la izquierda
tower_spin_right = A la derecha
tower_tip_up = Hacia arriba
tower_tip_down = Hacia abajo
tower_swap = Cambiar
tower_scramble = Mezclar

tower_key_arrows = Flechas
tower_key_turn = girar el bloque
tower_key_pick = elegir un bloque, o de 1 a 9
tower_key_swap = intercambiar, y luego X otra vez
tower_key_orbit = girar toda la torre

tower_described = Los bloques, de abajo arriba.
tower_described_levels = Pisos { $first } a { $last } de { $height }; usa Mayús con W o S para desplazarte.

tower_task_generate = Creando un puzle
tower_task_obstacle = Buscando obstáculos
tower_task_search = Buscando
tower_task_reason = Buscando el motivo
tower_task_list = Ampliando la lista
tower_task_count = Contando
tower_task_proof = Buscando los casos
tower_task_hint = Buscando una pista
tower_task_under_way = { $task }…
tower_task_seconds = { $seconds } s
tower_task_stop = Parar
tower_task_stopped = Se detuvo sin terminar
tower_task_restart = Reiniciar
