ready_instant_insanity = Instant Insanity
ready_instant_insanity_about = O mais famoso
ready_simoson_octahedra = Octaedros de Simoson
ready_simoson_octahedra_about = Uma reconstrução de “A Greater Tantalizer”
ready_simoson_cubes = Cubos de Simoson
ready_simoson_cubes_about = O aquecimento do mesmo artigo
ready_schossow = Naipes de Schossow
ready_schossow_about = Patenteado em 1900
ready_carteblanche = Tantalizer de Carteblanche
ready_carteblanche_about = O primeiro resolvido com um grafo, em 1947
ready_mutando = Mutando
ready_mutando_about = Com muito verde
ready_drive_ya_crazy = Drive Ya Crazy
ready_drive_ya_crazy_about = Seis cores em cada cubo
ready_fools_errand = Causa Perdida
ready_fools_errand_about = Impossível. Sabe dizer por quê?
ready_six_pyramids = Seis Pirâmides
ready_six_pyramids_about = Sem faces opostas, logo sem grafo
ready_zigzag = Zigue-zague
ready_zigzag_about = Dez lados, face sobre face
ready_beads = Quatro Contas
ready_beads_about = Dez lados, como contas em uma haste
ready_pizza_stack = Torre de pizza
ready_pizza_stack_about = Três posições por triângulo, sem virar
ready_half_baked = Meio cru
ready_half_baked_about = Impossível. Quais triângulos são os culpados?
ready_figure_1 = Nove cores de Farhi
ready_figure_1_about = O conjunto clássico, do artigo de Farhi
ready_figure_1_bent = Conjunto de Farhi, em L
ready_figure_1_bent_about = O mesmo, com a peça longa em L
ready_plenty = Fartura
ready_plenty_about = Um começo suave
ready_needle = Agulha no Palheiro
ready_needle_about = O conjunto reto com menos soluções
ready_nothing = Nada Feito
ready_nothing_about = Impossível, reto ou em L
ready_starts_like = Começa como o cubo comercial “{ $cube }”
ready_amber = Âmbar
ready_sugar_lump = Torrão de Açúcar
ready_pebble = Seixo
ready_chalk = Giz
ready_flint = Sílex
ready_slate = Ardósia
ready_jasper = Jaspe
ready_garnet = Granada
ready_opal = Opala
ready_topaz = Topázio
ready_agate = Ágata
ready_quartz = Quartzo
ready_basalt = Basalto
ready_onyx = Ônix
ready_obsidian = Obsidiana
ready_granite = Granito
ready_enigma_362 = Enigma 362
ready_enigma_362_about = Da New Scientist, 1986
ready_head_over_heels = Cambalhota
ready_head_over_heels_about = Um começo suave
ready_three_squares = Três Quadrados
ready_three_squares_about = Todas as seis faces
ready_second_thoughts = Pensando Bem
ready_second_thoughts_about = Com um recomeço
ready_two_cubes = Dois cubos
ready_two_cubes_about = O aquecimento
ready_three_cubes = Três cubos
ready_three_cubes_about = Um cubo a mais
ready_three_tricky_cubes = Três cubos traiçoeiros
ready_three_tricky_cubes_about = Tentar ao acaso começa a falhar
ready_four_octahedra = Quatro octaedros
ready_four_octahedra_about = Seis lados, e a ordem importa
ready_two_to_go = Faltam Duas
ready_two_to_go_about = Onze peças já estão no lugar
ready_four_to_go = Faltam Quatro
ready_four_to_go_about = Nove peças já estão no lugar
ready_six_to_go = Faltam Seis
ready_six_to_go_about = Sete peças já estão no lugar
ready_eight_to_go = Faltam Oito
ready_eight_to_go_about = Cinco peças já estão no lugar
ready_ten_to_go = Faltam Dez
ready_ten_to_go_about = Três peças já estão no lugar
ready_few_and_far = Poucas e Boas
ready_few_and_far_about = Não há muitas soluções
ready_first_look = À Primeira Vista
ready_first_look_about = Duas faces e um giro
ready_round_the_corner = Virando a Esquina
ready_round_the_corner_about = Três faces
ready_upside_down = De Pernas para o Ar
ready_upside_down_about = Os mesmos dígitos, invertidos
ready_crossroads = Encruzilhada
ready_crossroads_about = Dois números têm uma face em comum
ready_over_the_top = Volta por Cima
ready_over_the_top_about = Três pistas
ready_there_and_back = Ida e Volta
ready_there_and_back_about = Algumas faces são lidas duas vezes

untitled_tower = Torre sem título
untitled_nine = Conjunto sem título
untitled_happy = Cubo sem título
untitled_digit = Enigma sem título

title_tower = { $solid ->
       *[cube] Cubos ({ $grade }), n.º { $seed }
        [octahedron] Octaedros ({ $grade }), n.º { $seed }
        [slice] Triângulos ({ $grade }), n.º { $seed }
        [tetrahedron] Tetraedros ({ $grade }), n.º { $seed }
        [dodecahedron] Dodecaedros ({ $grade }), n.º { $seed }
        [icosahedron] Icosaedros ({ $grade }), n.º { $seed }
    }
title_nine = Nove cores, n.º { $seed }
title_happy = { $side }×{ $side } { $grade }, n.º { $seed }
title_digit = Cubo de dígitos, n.º { $seed }
title_class = Classe { $number }
title_homework = Tarefa n.º { $number }
title_day = { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
title_daily_tower = Torre do dia { $day }
title_daily_nine = Nove cores do dia { $day }
title_daily_happy = Happy Cube do dia { $day }
title_daily_digit = Enigma do dia { $day }
title_changed = { $title } (alterado)
title_easy = fácil
title_medium = médio
title_hard = difícil
title_impossible = impossível
