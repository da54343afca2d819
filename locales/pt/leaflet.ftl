leaflet_open = Montar
leaflet_step = Passo { $number } de { $count }
leaflet_progress = Passos feitos
leaflet_waiting = Buscando uma solução
leaflet_none = Não há nada para montar
leaflet_done = Você conseguiu montar!
leaflet_finish = Pronto
leaflet_print = Imprimir os passos
leaflet_sheet = Passos
leaflet_sheet_about = Siga os passos em ordem. Cada desenho destaca a peça nova.
leaflet_so_far = Até agora

leaflet_find_block = Encontre o { $solid } com { $clues }
leaflet_clue_count = { $faces ->
    [0] <b>{ $colour }</b> em <b>zero</b> faces
    [1] <b>{ $colour }</b> em <b>uma</b> face
    [2] <b>{ $colour }</b> em <b>duas</b> faces
    [3] <b>{ $colour }</b> em <b>três</b> faces
    [4] <b>{ $colour }</b> em <b>quatro</b> faces
   *[other] <b>{ $colour }</b> em <b>{ $faces }</b> faces
}
leaflet_clue_opposite = <b>{ $one } oposto a { $other }</b>
leaflet_find_any = Pegue qualquer { $solid }
leaflet_find_last = Pegue o último { $solid }
leaflet_hold = Segure-o com { $faces }.
leaflet_lookalike = Se não for possível segurá-lo assim, tente outro parecido.
leaflet_put_first = Ponha-o sobre a mesa.
leaflet_put_on_top = Ponha-o no topo da torre.
leaflet_tower_done = Dê a volta na torre: nenhum dos { $sides } lados repete cor.
leaflet_mirror = Antes, uma pergunta
leaflet_mirror_why = Alguns conjuntos são a imagem espelhada do nosso. A sua resposta dirá qual você tem.
leaflet_mirror_colour = <b>Que cor está { $place }?</b>
leaflet_mirror_count = <b>Quantos dos seus { $solids } podem ficar nessa posição?</b>
leaflet_mirror_neither = Outra resposta: inserir o meu

leaflet_find_short = Encontre a peça curta com { $colours }
leaflet_find_long = Pegue a peça longa, com { $colours }
leaflet_nine_place = { $place ->
    [0] atrás à esquerda
    [1] atrás no meio
    [2] atrás à direita
    [3] à esquerda do centro
    [4] no centro
    [5] à direita do centro
    [6] na frente à esquerda
    [7] na frente no meio
   *[8] na frente à direita
}
leaflet_nine_layer = { $layer ->
    [0] na camada de baixo
    [1] na camada do meio
   *[2] na camada de cima
}
leaflet_nine_cube = <b>{ $colour }</b> { $place } { $layer }
leaflet_nine_flat = Ponha-a deitada { $layer }, com { $each }.
leaflet_nine_upright = Ponha-a em pé { $place }, com { $each }.
leaflet_nine_bent = Ponha-a em pé, com { $each }.
leaflet_nine_done = Cada face do cubo mostra as nove cores.

leaflet_find_foam = { $corners ->
    [0] Encontre esta peça, <b>sem cantos</b>
    [one] Encontre esta peça, com <b>um canto</b>
   *[other] Encontre esta peça, com <b>{ $corners } cantos</b>
}
leaflet_find_foam_of = { $corners ->
    [0] Em <b>{ $set }</b>, encontre esta peça, <b>sem cantos</b>
    [one] Em <b>{ $set }</b>, encontre esta peça, com <b>um canto</b>
   *[other] Em <b>{ $set }</b>, encontre esta peça, com <b>{ $corners } cantos</b>
}
leaflet_foam_turn = Gire ou vire a peça até ficar como no desenho.
leaflet_foam_bottom = Ponha-a <b>deitada na mesa</b>, com a borda superior para longe de você.
leaflet_foam_top = Incline a borda superior para longe de você e encaixe a peça <b>na horizontal</b>.
leaflet_foam_back = Ponha-a em pé <b>atrás</b>, voltada para você.
leaflet_foam_front = Ponha-a em pé <b>na frente</b>, voltada para você.
leaflet_foam_facing_you = Ponha-a em pé, <b>voltada para você</b>.
leaflet_foam_left = Ponha-a em pé <b>à esquerda</b>, com este lado voltado para a direita.
leaflet_foam_right = Ponha-a em pé <b>à direita</b>, com este lado voltado para a direita.
leaflet_foam_facing_right = Ponha-a em pé, com este lado <b>voltado para a direita</b>.
leaflet_foam_joint = A borda { $edge ->
    [left] esquerda
    [right] direita
    [bottom] inferior
    [top] superior
    [back] traseira
   *[front] dianteira
} dela se encaixa na borda { $other ->
    [left] esquerda
    [right] direita
    [bottom] inferior
    [top] superior
    [back] traseira
   *[front] dianteira
} da peça do passo { $step }.
leaflet_lay_frame = <b>Ponha a moldura na mesa</b> tal como está no desenho.
leaflet_foam_in_row = Ponha-a na <b>linha { $row }, coluna { $column }</b>.
leaflet_foam_done = Cada dente está em um entalhe.

leaflet_take_blank = Pegue um cubo em branco, com uma face voltada para você.
leaflet_write = Escreva <b>{ $mark }</b>
leaflet_write_front = Escreva na face frontal, com traços retos como no desenho.
leaflet_twist_left = Gire o cubo, levando a face frontal <b>para a esquerda</b>.
leaflet_twist_right = Gire o cubo, levando a face frontal <b>para a direita</b>.
leaflet_twist_top = Gire o cubo, levando a face frontal <b>para cima</b>.
leaflet_twist_bottom = Gire o cubo, levando a face frontal <b>para baixo</b>.
leaflet_digit_done = Agora ele está como no início do enigma.
