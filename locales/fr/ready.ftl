ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = Le plus célèbre
ready_simoson_octahedra = Les octaèdres de Simoson
ready_simoson_octahedra_about = Une reconstitution de « A Greater Tantalizer »
ready_simoson_cubes = Les cubes de Simoson
ready_simoson_cubes_about = L’échauffement du même article
ready_schossow = Les cartes de Schossow
ready_schossow_about = Brevet de 1900
ready_carteblanche = Tantalizer de Carteblanche
ready_carteblanche_about = Le premier résolu par un graphe, en 1947
ready_mutando = Mutando
ready_mutando_about = Beaucoup de vert
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Six couleurs sur chaque cube
ready_fools_errand = Peine perdue
ready_fools_errand_about = Impossible. Sauras-tu dire pourquoi ?
ready_six_pyramids = Six pyramides
ready_six_pyramids_about = Pas de faces opposées, donc pas de graphe
ready_zigzag = Zigzag
ready_zigzag_about = Dix côtés, face contre face
ready_beads = Quatre perles
ready_beads_about = Dix côtés, sur une tige
ready_pizza_stack = Tour de pizza
ready_pizza_stack_about = Trois positions par triangle, sans le retourner
ready_half_baked = Mi-cuit
ready_half_baked_about = Impossible. Quels triangles sont en cause ?
ready_figure_1 = Les neuf couleurs de Farhi
ready_figure_1_about = Le lot classique, tiré de l’article de Farhi
ready_figure_1_bent = Le lot de Farhi, coudé
ready_figure_1_bent_about = Le même, avec sa pièce longue coudée
ready_plenty = À foison
ready_plenty_about = Pour commencer en douceur
ready_needle = L’aiguille
ready_needle_about = Le lot droit qui a le moins de solutions
ready_nothing = Rien à faire
ready_nothing_about = Impossible, droit comme coudé
ready_starts_like = Il débute comme le cube « { $cube } » du commerce
ready_amber = Ambre
ready_sugar_lump = Morceau de sucre
ready_pebble = Galet
ready_chalk = Craie
ready_flint = Silex
ready_slate = Ardoise
ready_jasper = Jaspe
ready_garnet = Grenat
ready_opal = Opale
ready_topaz = Topaze
ready_agate = Agate
ready_quartz = Quartz
ready_basalt = Basalte
ready_onyx = Onyx
ready_obsidian = Obsidienne
ready_granite = Granit
ready_enigma_362 = Enigma 362
ready_enigma_362_about = Parue dans New Scientist, en 1986
ready_head_over_heels = Sens dessus dessous
ready_head_over_heels_about = Pour commencer en douceur
ready_three_squares = Trois carrés
ready_three_squares_about = Avec les six faces
ready_second_thoughts = Réflexion faite
ready_second_thoughts_about = Avec un nouveau départ
ready_two_cubes = Deux cubes
ready_two_cubes_about = L’échauffement
ready_three_cubes = Trois cubes
ready_three_cubes_about = Un cube de plus
ready_three_tricky_cubes = Trois cubes coriaces
ready_three_tricky_cubes_about = Le hasard ne suffit plus
ready_four_octahedra = Quatre octaèdres
ready_four_octahedra_about = Six côtés, et l’ordre compte
ready_two_to_go = Encore deux
ready_two_to_go_about = Onze pièces sont en place
ready_four_to_go = Encore quatre
ready_four_to_go_about = Neuf pièces sont en place
ready_six_to_go = Encore six
ready_six_to_go_about = Sept pièces sont en place
ready_eight_to_go = Encore huit
ready_eight_to_go_about = Cinq pièces sont en place
ready_ten_to_go = Encore dix
ready_ten_to_go_about = Trois pièces sont en place
ready_few_and_far = Denrée rare
ready_few_and_far_about = Peu de solutions
ready_first_look = Premier regard
ready_first_look_about = Deux faces et une bascule
ready_round_the_corner = Au tournant
ready_round_the_corner_about = Trois faces
ready_upside_down = À l’envers
ready_upside_down_about = Les mêmes chiffres, la tête en bas
ready_crossroads = Carrefour
ready_crossroads_about = Deux nombres ont une face commune
ready_over_the_top = Par-dessus
ready_over_the_top_about = Trois conditions
ready_there_and_back = Aller-retour
ready_there_and_back_about = Certaines faces sont lues deux fois

untitled_tower = Tour sans titre
untitled_nine = Lot sans titre
untitled_happy = Cube sans titre
untitled_digit = Énigme sans titre

title_tower = { $solid ->
   *[cube] Cubes n° { $seed } ({ $grade })
    [octahedron] Octaèdres n° { $seed } ({ $grade })
    [slice] Triangles n° { $seed } ({ $grade })
    [tetrahedron] Tétraèdres n° { $seed } ({ $grade })
    [dodecahedron] Dodécaèdres n° { $seed } ({ $grade })
    [icosahedron] Icosaèdres n° { $seed } ({ $grade })
}
title_nine = Neuf couleurs n° { $seed }
title_happy = { $side }×{ $side } n° { $seed } ({ $grade })
title_digit = Cube à chiffres n° { $seed }
title_class = Classe { $number }
title_homework = Devoir n° { $number }
title_day = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
title_daily_tower = Tour du { $day }
title_daily_nine = Neuf couleurs du { $day }
title_daily_happy = Happy Cube du { $day }
title_daily_digit = Énigme du { $day }
title_changed = { $title } (variante)
title_easy = facile
title_medium = moyen
title_hard = difficile
title_impossible = impossible
