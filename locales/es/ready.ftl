ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = El famoso
ready_simoson_octahedra = Octaedros de Simoson
ready_simoson_octahedra_about = Una reconstrucción de «A Greater Tantalizer»
ready_simoson_cubes = Cubos de Simoson
ready_simoson_cubes_about = El calentamiento del mismo artículo
ready_schossow = Naipes de Schossow
ready_schossow_about = Patentado en 1900
ready_carteblanche = Tantalizer de Carteblanche
ready_carteblanche_about = El primero resuelto con un grafo, en 1947
ready_mutando = Mutando
ready_mutando_about = Con mucho verde
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Seis colores en cada cubo
ready_fools_errand = Peras al olmo
ready_fools_errand_about = Imposible. ¿Sabes por qué?
ready_six_pyramids = Seis pirámides
ready_six_pyramids_about = Sin caras opuestas no hay grafo
ready_zigzag = Zigzag
ready_zigzag_about = Diez lados, cara sobre cara
ready_beads = Cuatro abalorios
ready_beads_about = Diez lados, en una varilla
ready_pizza_stack = Torre de pizza
ready_pizza_stack_about = Tres posiciones por triángulo, y sin voltear
ready_half_baked = A medio hornear
ready_half_baked_about = Imposible. ¿Qué triángulos tienen la culpa?
ready_figure_1 = Nueve colores de Farhi
ready_figure_1_about = El conjunto clásico, del artículo de Farhi
ready_figure_1_bent = El de Farhi, en L
ready_figure_1_bent_about = El mismo, con la pieza larga en L
ready_plenty = Abundancia
ready_plenty_about = Para empezar con calma
ready_needle = La aguja en el pajar
ready_needle_about = El conjunto recto con menos soluciones
ready_nothing = No hay manera
ready_nothing_about = Imposible, recto o en L
ready_starts_like = Empieza como el cubo comercial «{ $cube }»
ready_amber = Ámbar
ready_sugar_lump = Terrón de azúcar
ready_pebble = Guijarro
ready_chalk = Tiza
ready_flint = Pedernal
ready_slate = Pizarra
ready_jasper = Jaspe
ready_garnet = Granate
ready_opal = Ópalo
ready_topaz = Topacio
ready_agate = Ágata
ready_quartz = Cuarzo
ready_basalt = Basalto
ready_onyx = Ónice
ready_obsidian = Obsidiana
ready_granite = Granito
ready_enigma_362 = Enigma 362
ready_enigma_362_about = De New Scientist, 1986
ready_head_over_heels = Patas arriba
ready_head_over_heels_about = Para empezar con calma
ready_three_squares = Tres cuadrados
ready_three_squares_about = Las seis caras
ready_second_thoughts = Pensándolo bien
ready_second_thoughts_about = Con una posición libre
ready_two_cubes = Dos cubos
ready_two_cubes_about = El calentamiento
ready_three_cubes = Tres cubos
ready_three_cubes_about = Un cubo más
ready_three_tricky_cubes = Tres cubos traviesos
ready_three_tricky_cubes_about = El azar empieza a fallar
ready_four_octahedra = Cuatro octaedros
ready_four_octahedra_about = Seis lados, y el orden importa
ready_two_to_go = Faltan dos
ready_two_to_go_about = Hay once piezas colocadas
ready_four_to_go = Faltan cuatro
ready_four_to_go_about = Hay nueve piezas colocadas
ready_six_to_go = Faltan seis
ready_six_to_go_about = Hay siete piezas colocadas
ready_eight_to_go = Faltan ocho
ready_eight_to_go_about = Hay cinco piezas colocadas
ready_ten_to_go = Faltan diez
ready_ten_to_go_about = Hay tres piezas colocadas
ready_few_and_far = Con cuentagotas
ready_few_and_far_about = Pocas formas funcionan
ready_first_look = Primer vistazo
ready_first_look_about = Dos caras y un giro
ready_round_the_corner = Al doblar la esquina
ready_round_the_corner_about = Tres caras
ready_upside_down = Al revés
ready_upside_down_about = Los mismos dígitos, cabeza abajo
ready_crossroads = Encrucijada
ready_crossroads_about = Dos números comparten una cara
ready_over_the_top = Por todo lo alto
ready_over_the_top_about = Tres condiciones
ready_there_and_back = Ida y vuelta
ready_there_and_back_about = Algunas caras se leen dos veces

untitled_tower = Torre sin título
untitled_nine = Conjunto sin título
untitled_happy = Cubo sin título
untitled_digit = Acertijo sin título

title_tower = { $solid ->
   *[cube] Cubos, nivel { $grade }, n.º { $seed }
    [octahedron] Octaedros, nivel { $grade }, n.º { $seed }
    [slice] Triángulos, nivel { $grade }, n.º { $seed }
    [tetrahedron] Tetraedros, nivel { $grade }, n.º { $seed }
    [dodecahedron] Dodecaedros, nivel { $grade }, n.º { $seed }
    [icosahedron] Icosaedros, nivel { $grade }, n.º { $seed }
}
title_nine = Nueve colores, n.º { $seed }
title_happy = { $side }×{ $side }, nivel { $grade }, n.º { $seed }
title_digit = Cubo de dígitos, n.º { $seed }
title_class = Clase { $number }
title_homework = Tarea n.º { $number }
title_day = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
title_daily_tower = Torre del { $day }
title_daily_nine = Nueve colores del { $day }
title_daily_happy = Happy Cube del { $day }
title_daily_digit = Acertijo del { $day }
title_changed = { $title } (con cambios)
title_easy = fácil
title_medium = medio
title_hard = difícil
title_impossible = imposible
