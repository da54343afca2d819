nine_size_straight = 13 pièces, la longue est droite
nine_size_bent = 13 pièces, la longue est coudée
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = pièce longue { $symbols }
nine_dicube = pièce courte { $symbols }
nine_cell = { $layer ->
    [0] couche du bas, ligne { $row }, colonne { $column }
    [1] couche du milieu, ligne { $row }, colonne { $column }
   *[2] couche du haut, ligne { $row }, colonne { $column }
}
nine_layer = { $layer ->
    [0] Couche du bas
    [1] Couche du milieu
   *[2] Couche du haut
}
nine_summary_class = classe { $class } sur 148

nine_broken = <b>Ce lot n’est pas encore valable.</b> { $rule }
nine_rule_repeated_colour = Aucune pièce ne doit répéter une couleur, mais la { $piece } a plusieurs cubes « { $colour } ».
nine_rule_repeated_dicube = Les pièces courtes doivent être toutes différentes, mais la { $piece } est en double.
nine_rule_two_uneven = Chaque couleur doit être sur trois cubes, mais il y en a { $a_cubes } pour « { $a } » et { $b_cubes } pour « { $b } ».
nine_rule_three_uneven = Chaque couleur doit être sur trois cubes, mais il y en a { $a_cubes } pour « { $a } », { $b_cubes } pour « { $b } » et { $c_cubes } pour « { $c } ».
nine_rule_other = Chaque cube doit avoir l’une des neuf couleurs.

nine_play_start = <b>Choisis une pièce, puis ses cases.</b> Pas de doublon dans une tranche, même verticale.
nine_play_next = <b>Choisis la pièce suivante.</b> Un petit disque montre où doit aller le troisième cube d’une couleur.
nine_play_first_cell = Choisis une case pour « <b>{ $colour }</b> ». Des points marquent les cases permises.
nine_play_next_cell = Choisis une case voisine pour « <b>{ $colour }</b> ». Ou bien tourne la pièce et pose-la.
nine_play_no_legal_cell = Choisis une case pour « <b>{ $colour }</b> ». Aucune place restante n’est permise.
nine_play_no_room = Il n’y a pas de place pour <b>la { $piece }</b>. Retire une autre pièce.
nine_play_no_room_there = La pièce ne tient pas ici. Choisis une autre case.
nine_play_repeat = Deux cubes « <b>{ $colour }</b> » sont dans un même plan. Choisis-en un pour retirer sa pièce.
nine_play_solved = { $moves ->
    [one] <b>Résolu en { $moves } coup !</b> Chaque face montre les neuf couleurs.
   *[other] <b>Résolu en { $moves } coups !</b> Chaque face montre les neuf couleurs.
}
nine_play_place = Poser
nine_play_explain = Voir les autres

nine_hint_waiting = Examen des solutions…
nine_hint_impossible = <b>Ce lot est impossible.</b> Aucun coup ne peut le résoudre.
nine_hint_how_many = { $count ->
    [one] Il faut retirer au moins { $count } pièce.
   *[other] Il faut retirer au moins { $count } pièces.
}
nine_hint_take_out = Retire <b>la { $piece }</b>.
nine_hint_put = Pose <b>la { $piece }</b> dans les cases éclairées, avec « { $colour } » dans la { $cell }.

nine_key_next = prendre la pièce suivante
nine_key_pick = choisir une case
nine_key_turn = tourner la pièce autour
nine_key_place = la poser
nine_key_escape = Échap
nine_key_put_back = la ranger

nine_solve_waiting = Recherche…
nine_solve_none = <b>Aucune solution.</b> Aucune façon de colorier et de découper le cube ne donne ces pièces courtes.
nine_solve_start = Les pièces se placent de bas en haut.
nine_solve_step = La <b>{ $piece }</b> se place avec « { $colour } » dans la { $cell }.
nine_solve_done = { $others ->
    [0] <b>Résolu.</b> Aucun petit changement ne mène d’ici à une autre solution.
    [one] <b>Résolu.</b> En déplaçant quelques pièces à la fois, on atteint une autre solution.
   *[other] <b>Résolu.</b> En déplaçant quelques pièces à la fois, on atteint { $others } autres solutions.
}
nine_transformations = Petits changements vers une autre solution
nine_swap = Échanger { $these } avec { $those } : solution { $number }
nine_slide = Déplacer une couche : solution { $number }
nine_graph = Graphe des couleurs
nine_graph_key = Chaque trait relie deux couleurs d’une même pièce. Les pointillés sont la pièce longue.

nine_solve_title = Chaque face montre les neuf couleurs
nine_solution_about = { $place ->
    [corner] <b>Solution { $number } :</b> la pièce longue finit dans un coin, et « { $buried } » se cache au centre.
    [centre] <b>Solution { $number } :</b> la pièce longue passe par le centre, où se cache « { $buried } ».
   *[edge] <b>Solution { $number } :</b> la pièce longue est sur une arête, et « { $buried } » se cache au centre.
}
nine_details = Filtres et détails
nine_paper_set = Dans l’article de Farhi, ce lot est de la classe { $class } et s’appelle « { $name } ».
nine_paper_solution = Le code de cette solution est { $code }.
nine_list_filtered = { $listed ->
    [one] { $listed } solution
   *[other] { $listed } solutions
} sur { $count }
nine_list_joined = De petits changements mènent ici.
nine_filter_place = Place de la pièce longue
nine_filter_all = Partout
nine_filter_corner = Coin
nine_filter_edge = Arête
nine_filter_centre = Centre
nine_filter_identifier = Code
nine_filter_identifier_about = Un code donne la couleur cachée, puis les deux qui ne sont que sur des arêtes.
nine_filter_joined = Solutions proches

nine_edit_valid = <b>Ce lot respecte les règles.</b> Choisis une couleur, puis un cube à peindre.
nine_edit_paint = Peindre
nine_edit_shape = La pièce longue
nine_edit_straight = Droite
nine_edit_bent = Coudée
nine_edit_name = Nom dans l’article de Farhi
nine_generate_about = Un lot tiré d’une des classes résolubles, avec sa pièce longue droite ou coudée.

nine_refused_no_cube = ce cube n’existe pas
nine_refused_name_length = un nom a 6 caractères, et celui-ci en a { $found }
nine_refused_name_character = le caractère n° { $position } du nom, « { $found } », ne donne pas deux pièces courtes compatibles avec les précédentes
nine_refused_name = aucun lot ne porte ce nom

nine_describe_graph = Le graphe des couleurs de ces pièces : { $pieces }.
nine_describe_cube = Le cube, ligne par ligne depuis la couche du bas : { $rows }.
nine_button_cell = { $cell } : { $state }
nine_cell_empty = vide
nine_cell_needs = attend { $colour }
nine_cell_offered = proposée
nine_cell_lit = éclairée
nine_button_tricube = Pièce longue, cube { $cube } : { $colour }
nine_button_dicube = Pièce courte { $number }, cube { $cube } : { $colour }
nine_button_in_hand = { $piece }, en main
nine_button_in_cube = { $piece }, dans le cube
nine_button_in_tray = { $piece }, dans la réserve

nine_sheet_stickers = Autocollants
nine_sheet_stickers_about = { $size }. Colle 27 cubes de 20 mm pour former ces pièces, et mets un autocollant sur chaque face libre. Chaque autocollant mesure { $millimetres } mm de côté.
nine_sheet_piece = La { $piece }
nine_sheet_solution_about = Chaque couche est vue de dessus. Une barre relie les cubes d’une même pièce ; une petite flèche indique que la pièce continue dans la couche du dessus ou du dessous.
nine_sheet_no_solution = Ce lot n’a pas de solution.

nine_command_class = Nom { $name }, classe { $class }
nine_command_position = avec la pièce longue dans les cases { $cells }
nine_command_layers = Les couches du bas, du milieu et du haut. Les cubes qui ont la même minuscule forment une pièce.
