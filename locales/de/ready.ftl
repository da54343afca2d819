ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = Der Klassiker
ready_simoson_octahedra = Simosons Oktaeder
ready_simoson_octahedra_about = Eine Rekonstruktion von „A Greater Tantalizer“
ready_simoson_cubes = Simosons Würfel
ready_simoson_cubes_about = Die Aufwärmübung aus demselben Artikel
ready_schossow = Schossows Kartenfarben
ready_schossow_about = Im Jahr 1900 patentiert
ready_carteblanche = Carteblanches Tantalizer
ready_carteblanche_about = 1947 als Erstes mit einem Graphen gelöst
ready_mutando = Mutando
ready_mutando_about = Mit viel Grün
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Sechs Farben auf jedem Würfel
ready_fools_errand = Vergebliche Mühe
ready_fools_errand_about = Unlösbar. Weißt du, warum?
ready_six_pyramids = Sechs Pyramiden
ready_six_pyramids_about = Keine Gegenflächen, also kein Graph
ready_zigzag = Zickzack
ready_zigzag_about = Zehn Seiten, Fläche auf Fläche
ready_beads = Vier Perlen
ready_beads_about = Zehn Seiten, auf einen Stab gefädelt
ready_pizza_stack = Pizzastapel
ready_pizza_stack_about = Je drei Drehlagen, ohne Wenden
ready_half_baked = Halbgar
ready_half_baked_about = Unlösbar. Welche Scheiben sind schuld?
ready_figure_1 = Farhis neun Farben
ready_figure_1_about = Das klassische Set aus Farhis Artikel
ready_figure_1_bent = Farhis Set, geknickt
ready_figure_1_bent_about = Dasselbe, mit Knick im langen Teil
ready_plenty = Hülle und Fülle
ready_plenty_about = Ein sanfter Einstieg
ready_needle = Die Nadel
ready_needle_about = Das gerade Set mit den wenigsten Lösungen
ready_nothing = Nichts zu machen
ready_nothing_about = Unlösbar, ob gerade oder geknickt
ready_starts_like = Beginnt wie der Würfel „{ $cube }“ aus dem Handel
ready_amber = Bernstein
ready_sugar_lump = Zuckerwürfel
ready_pebble = Kiesel
ready_chalk = Kreide
ready_flint = Feuerstein
ready_slate = Schiefer
ready_jasper = Jaspis
ready_garnet = Granat
ready_opal = Opal
ready_topaz = Topas
ready_agate = Achat
ready_quartz = Quarz
ready_basalt = Basalt
ready_onyx = Onyx
ready_obsidian = Obsidian
ready_granite = Granit
ready_enigma_362 = Enigma 362
ready_enigma_362_about = Aus dem New Scientist, 1986
ready_head_over_heels = Hals über Kopf
ready_head_over_heels_about = Ein sanfter Einstieg
ready_three_squares = Drei Quadratzahlen
ready_three_squares_about = Alle sechs Flächen
ready_second_thoughts = Zweiter Anlauf
ready_second_thoughts_about = Mit einem Neustart
ready_two_cubes = Zwei Würfel
ready_two_cubes_about = Zum Aufwärmen
ready_three_cubes = Drei Würfel
ready_three_cubes_about = Ein Würfel mehr
ready_three_tricky_cubes = Drei knifflige Würfel
ready_three_tricky_cubes_about = Raten hilft kaum noch
ready_four_octahedra = Vier Oktaeder
ready_four_octahedra_about = Sechs Seiten, und die Reihenfolge zählt
ready_two_to_go = Noch zwei
ready_two_to_go_about = Elf Teile liegen schon
ready_four_to_go = Noch vier
ready_four_to_go_about = Neun Teile liegen schon
ready_six_to_go = Noch sechs
ready_six_to_go_about = Sieben Teile liegen schon
ready_eight_to_go = Noch acht
ready_eight_to_go_about = Fünf Teile liegen schon
ready_ten_to_go = Noch zehn
ready_ten_to_go_about = Drei Teile liegen schon
ready_few_and_far = Dünn gesät
ready_few_and_far_about = Nur wenige Wege führen ans Ziel
ready_first_look = Erster Blick
ready_first_look_about = Zwei Flächen, ein Schwenk
ready_round_the_corner = Um die Ecke
ready_round_the_corner_about = Drei Flächen
ready_upside_down = Kopfstand
ready_upside_down_about = Dieselben Ziffern, andersherum
ready_crossroads = Kreuzung
ready_crossroads_about = Zwei Zahlen teilen sich eine Fläche
ready_over_the_top = Obendrüber
ready_over_the_top_about = Drei Hinweise
ready_there_and_back = Hin und zurück
ready_there_and_back_about = Manche Flächen werden zweimal gelesen

untitled_tower = Turm ohne Titel
untitled_nine = Set ohne Titel
untitled_happy = Würfel ohne Titel
untitled_digit = Rätsel ohne Titel

title_tower = { $solid ->
        [slice] { $grade }: Scheiben Nr. { $seed }
       *[cube] { $grade }: Würfel Nr. { $seed }
        [octahedron] { $grade }: Oktaeder Nr. { $seed }
        [tetrahedron] { $grade }: Tetraeder Nr. { $seed }
        [dodecahedron] { $grade }: Dodekaeder Nr. { $seed }
        [icosahedron] { $grade }: Ikosaeder Nr. { $seed }
    }
title_nine = Neun Farben Nr. { $seed }
title_happy = { $grade }: { $side }×{ $side } Nr. { $seed }
title_digit = Ziffernwürfel Nr. { $seed }
title_class = Klasse { $number }
title_homework = Aufgabe { $number }
title_day = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
title_daily_tower = Turm vom { $day }
title_daily_nine = Neun Farben vom { $day }
title_daily_happy = Happy Cube vom { $day }
title_daily_digit = Rätsel vom { $day }
title_changed = { $title } (geändert)
title_easy = Leicht
title_medium = Mittel
title_hard = Schwer
title_impossible = Unlösbar
