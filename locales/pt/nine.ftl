nine_size_straight = 13 peças, a longa é reta
nine_size_bent = 13 peças, a longa é em L
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = peça longa { $symbols }
nine_dicube = peça curta { $symbols }
nine_cell = { $layer ->
        [0] camada de baixo, linha { $row }, coluna { $column }
        [1] camada do meio, linha { $row }, coluna { $column }
       *[2] camada de cima, linha { $row }, coluna { $column }
    }
nine_layer = { $layer ->
        [0] Camada de baixo
        [1] Camada do meio
       *[2] Camada de cima
    }
nine_summary_class = classe { $class } de 148

nine_broken = <b>Ainda não é um conjunto válido.</b> { $rule }
nine_rule_repeated_colour = Nenhuma peça pode repetir cor, mas a { $piece } tem { $colour } mais de uma vez.
nine_rule_repeated_dicube = Não pode haver duas peças curtas iguais, mas a { $piece } aparece duas vezes.
nine_rule_two_uneven = Cada cor deve estar em três cubinhos, mas { $a } está em { $a_cubes } e { $b } está em { $b_cubes }.
nine_rule_three_uneven = Cada cor deve estar em três cubinhos, mas { $a } está em { $a_cubes }, { $b } está em { $b_cubes } e { $c } está em { $c_cubes }.
nine_rule_other = Cada cubinho deve ter uma das nove cores.

nine_play_start = <b>Escolha uma peça e depois as células.</b> Nenhuma fatia do cubo, horizontal ou vertical, pode repetir cor.
nine_play_next = <b>Escolha a próxima peça.</b> Um pequeno disco mostra onde deve ficar o terceiro cubinho de uma cor.
nine_play_first_cell = Escolha uma célula para <b>{ $colour }</b>. Os pontos marcam as permitidas.
nine_play_next_cell = Escolha uma célula vizinha para <b>{ $colour }</b>. Ou gire a peça e coloque-a.
nine_play_no_legal_cell = Escolha uma célula para <b>{ $colour }</b>. Não resta nenhum lugar permitido.
nine_play_no_room = Não há espaço para <b>a { $piece }</b>. Tire outra peça.
nine_play_no_room_there = Aí não há espaço para ela. Escolha outra célula.
nine_play_repeat = Há dois cubinhos com <b>{ $colour }</b> no mesmo plano. Escolha um para tirar a peça dele.
nine_play_solved = { $moves ->
        [0] <b>Resolvido em { $moves } jogadas!</b> Cada face mostra as nove cores.
        [one] <b>Resolvido em { $moves } jogada!</b> Cada face mostra as nove cores.
       *[other] <b>Resolvido em { $moves } jogadas!</b> Cada face mostra as nove cores.
    }
nine_play_place = Colocar
nine_play_explain = Ver as outras

nine_hint_waiting = Examinando as soluções…
nine_hint_impossible = <b>Este conjunto é impossível.</b> Nenhuma jogada o resolve.
nine_hint_how_many = É preciso tirar pelo menos { $count } das peças.
nine_hint_take_out = Tire <b>a { $piece }</b>.
nine_hint_put = Ponha <b>a { $piece }</b> nas células destacadas, com { $colour } na { $cell }.

nine_key_next = pegar a próxima peça
nine_key_pick = escolher uma célula
nine_key_turn = girar a peça em torno dela
nine_key_place = colocar a peça
nine_key_escape = Esc
nine_key_put_back = devolver a peça

nine_solve_waiting = Buscando…
nine_solve_none = <b>Sem solução.</b> Nenhum modo de colorir e cortar o cubo dá estas peças curtas.
nine_solve_start = As peças entram de baixo para cima.
nine_solve_step = A <b>{ $piece }</b> entra com { $colour } na { $cell }.
nine_solve_done = { $others ->
        [0] <b>Resolvido.</b> Nenhuma pequena mudança leva daqui a outra solução.
        [one] <b>Resolvido.</b> Movendo poucas peças de cada vez, chega-se a mais { $others } solução.
       *[other] <b>Resolvido.</b> Movendo poucas peças de cada vez, chega-se a mais { $others } soluções.
    }
nine_transformations = Pequenas mudanças para outra solução
nine_swap = Trocar { $these } com { $those }: solução { $number }
nine_slide = Deslizar uma camada: solução { $number }
nine_graph = Grafo das cores
nine_graph_key = Cada linha liga duas cores de uma peça. As linhas tracejadas são a peça longa.

nine_solve_title = Cada face mostra as nove cores
nine_solution_about = { $place ->
        [corner] <b>Solução { $number }:</b> a peça longa termina em um canto, e a cor escondida no meio é { $buried }.
        [centre] <b>Solução { $number }:</b> a peça longa passa pelo centro, e a cor escondida ali é { $buried }.
       *[edge] <b>Solução { $number }:</b> a peça longa fica em uma aresta, e a cor escondida no meio é { $buried }.
    }
nine_details = Filtros e detalhes
nine_paper_set = No artigo de Farhi, este conjunto é da classe { $class } e se chama “{ $name }”.
nine_paper_solution = O código desta solução é { $code }.
nine_list_filtered = { $listed } de { $count ->
        [0] { $count } soluções
        [one] { $count } solução
       *[other] { $count } soluções
    }
nine_list_joined = Chega-se aqui com pequenas mudanças.
nine_filter_place = Onde fica a peça longa
nine_filter_all = Tanto faz
nine_filter_corner = Canto
nine_filter_edge = Aresta
nine_filter_centre = Centro
nine_filter_identifier = Código
nine_filter_identifier_about = O código é a cor escondida, seguida das duas que só ficam em arestas.
nine_filter_joined = A poucas mudanças

nine_edit_valid = <b>Este conjunto cumpre as regras.</b> Escolha uma cor e depois um cubinho para pintar.
nine_edit_paint = Pintar
nine_edit_shape = A peça longa
nine_edit_straight = Reta
nine_edit_bent = Em L
nine_edit_name = Nome no artigo de Farhi
nine_generate_about = Um conjunto de uma das classes que têm solução, com a peça longa reta ou em L.

nine_refused_no_cube = esse cubinho não existe
nine_refused_name_length = um nome tem 6 caracteres, e este tem { $found }
nine_refused_name_character = o caractere { $position } do nome, “{ $found }”, não dá duas peças curtas compatíveis com as anteriores
nine_refused_name = nenhum conjunto tem esse nome

nine_describe_graph = O grafo das cores destas peças: { $pieces }.
nine_describe_cube = O cubo, linha por linha, a partir da camada de baixo: { $rows }.
nine_button_cell = { $cell }: { $state }
nine_cell_empty = vazia
nine_cell_needs = precisa de { $colour }
nine_cell_offered = disponível
nine_cell_lit = destacada
nine_button_tricube = Peça longa, cubinho { $cube }: { $colour }
nine_button_dicube = Peça curta { $number }, cubinho { $cube }: { $colour }
nine_button_in_hand = { $piece }, na mão
nine_button_in_cube = { $piece }, no cubo
nine_button_in_tray = { $piece }, na bandeja

nine_sheet_stickers = Adesivos
nine_sheet_stickers_about = { $size }. Cole 27 cubinhos de 20 mm para formar estas peças e ponha um adesivo em cada face livre. Cada adesivo é um quadrado de { $millimetres } mm de lado.
nine_sheet_piece = A { $piece }
nine_sheet_solution_about = Cada camada é vista de cima. Uma barra liga os cubinhos de uma peça; uma pequena seta indica que a peça continua na camada acima ou abaixo.
nine_sheet_no_solution = Este conjunto não tem solução.

nine_command_class = Nome { $name }, classe { $class }
nine_command_position = com a peça longa nas células { $cells }
nine_command_layers = As camadas de baixo, do meio e de cima. Cubinhos com a mesma letra minúscula são uma só peça.
