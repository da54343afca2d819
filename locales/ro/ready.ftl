ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = Cel celebru
ready_simoson_octahedra = Octaedrele lui Simoson
ready_simoson_octahedra_about = O reconstituire după „A Greater Tantalizer”
ready_simoson_cubes = Cuburile lui Simoson
ready_simoson_cubes_about = Încălzirea din același articol
ready_schossow = Cărțile lui Schossow
ready_schossow_about = Brevet din 1900
ready_carteblanche = Tantalizer, de Carteblanche
ready_carteblanche_about = Primul rezolvat cu un graf, în 1947
ready_mutando = Mutando
ready_mutando_about = Cu mult verde
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Șase culori pe fiecare cub
ready_fools_errand = Cai verzi pe pereți
ready_fools_errand_about = Imposibil. Poți spune de ce?
ready_six_pyramids = Șase piramide
ready_six_pyramids_about = Fără fețe opuse, deci fără graf
ready_zigzag = Zigzag
ready_zigzag_about = Zece laturi, față peste față
ready_beads = Patru mărgele
ready_beads_about = Zece laturi, înșirate pe o tijă
ready_pizza_stack = Teanc de pizza
ready_pizza_stack_about = Câte trei poziții, fără întoarcere
ready_half_baked = Pe jumătate copt
ready_half_baked_about = Imposibil. Care felii sunt de vină?
ready_figure_1 = Cele nouă culori ale lui Farhi
ready_figure_1_about = Setul clasic, din articolul lui Farhi
ready_figure_1_bent = Setul lui Farhi, îndoit
ready_figure_1_bent_about = Același, cu piesa lungă îndoită
ready_plenty = Din belșug
ready_plenty_about = Un început ușor
ready_needle = Acul în carul cu fân
ready_needle_about = Setul drept cu cele mai puține soluții
ready_nothing = Nicio șansă
ready_nothing_about = Imposibil, drept sau îndoit
ready_starts_like = Începe precum cubul „{ $cube }” din comerț
ready_amber = Chihlimbar
ready_sugar_lump = Cub de zahăr
ready_pebble = Pietricică
ready_chalk = Cretă
ready_flint = Cremene
ready_slate = Ardezie
ready_jasper = Jasp
ready_garnet = Granat
ready_opal = Opal
ready_topaz = Topaz
ready_agate = Agat
ready_quartz = Cuarț
ready_basalt = Bazalt
ready_onyx = Onix
ready_obsidian = Obsidian
ready_granite = Granit
ready_enigma_362 = Enigma 362
ready_enigma_362_about = Din New Scientist, 1986
ready_head_over_heels = De-a berbeleacul
ready_head_over_heels_about = Un început ușor
ready_three_squares = Trei pătrate
ready_three_squares_about = Toate cele șase fețe
ready_second_thoughts = M-am răzgândit
ready_second_thoughts_about = Cu un start nou
ready_two_cubes = Două cuburi
ready_two_cubes_about = Încălzirea
ready_three_cubes = Trei cuburi
ready_three_cubes_about = Un cub în plus
ready_three_tricky_cubes = Trei cuburi viclene
ready_three_tricky_cubes_about = Ghicitul nu prea mai merge
ready_four_octahedra = Patru octaedre
ready_four_octahedra_about = Șase laturi, iar ordinea contează
ready_two_to_go = Încă două
ready_two_to_go_about = Unsprezece piese sunt așezate
ready_four_to_go = Încă patru
ready_four_to_go_about = Nouă piese sunt așezate
ready_six_to_go = Încă șase
ready_six_to_go_about = Șapte piese sunt așezate
ready_eight_to_go = Încă opt
ready_eight_to_go_about = Cinci piese sunt așezate
ready_ten_to_go = Încă zece
ready_ten_to_go_about = Trei piese sunt așezate
ready_few_and_far = Ici și colo
ready_few_and_far_about = Puține variante merg
ready_first_look = Prima privire
ready_first_look_about = Două fețe și o răsucire
ready_round_the_corner = După colț
ready_round_the_corner_about = Trei fețe
ready_upside_down = Cu susul în jos
ready_upside_down_about = Aceleași cifre, răsturnate
ready_crossroads = Răscruce
ready_crossroads_about = Două numere au o față comună
ready_over_the_top = Pe deasupra
ready_over_the_top_about = Trei condiții
ready_there_and_back = Dus-întors
ready_there_and_back_about = Unele fețe se citesc de două ori

untitled_tower = Turn fără titlu
untitled_nine = Set fără titlu
untitled_happy = Cub fără titlu
untitled_digit = Enigmă fără titlu

title_tower = { $solid ->
    [slice] Felii ({ $grade }), nr. { $seed }
   *[cube] Cuburi ({ $grade }), nr. { $seed }
    [octahedron] Octaedre ({ $grade }), nr. { $seed }
    [tetrahedron] Tetraedre ({ $grade }), nr. { $seed }
    [dodecahedron] Dodecaedre ({ $grade }), nr. { $seed }
    [icosahedron] Icosaedre ({ $grade }), nr. { $seed }
}
title_nine = Nouă culori, nr. { $seed }
title_happy = Cub { $side }×{ $side } ({ $grade }), nr. { $seed }
title_digit = Cubul cu cifre, nr. { $seed }
title_class = Clasa { $number }
title_homework = Tema nr. { $number }
title_day = { $day } { $month ->
    [1] ianuarie
    [2] februarie
    [3] martie
    [4] aprilie
    [5] mai
    [6] iunie
    [7] iulie
    [8] august
    [9] septembrie
    [10] octombrie
    [11] noiembrie
   *[12] decembrie
}
title_daily_tower = Turnul zilei, { $day }
title_daily_nine = Cele nouă culori ale zilei, { $day }
title_daily_happy = Happy Cube-ul zilei, { $day }
title_daily_digit = Enigma zilei, { $day }
title_changed = { $title } (cu modificări)
title_easy = ușor
title_medium = mediu
title_hard = greu
title_impossible = imposibil
