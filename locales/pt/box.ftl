box_picker = Formas maiores, com vários cubos
box_mine = Minha caixa
box_mine_empty = Insira os conjuntos que você tem e veja o que eles montam
box_mine_about = { $count ->
    [0] { $count } conjuntos, { $side }×{ $side }
    [one] { $count } conjunto, { $side }×{ $side }
   *[other] { $count } conjuntos, { $side }×{ $side }
}
box_ready = Caixa pronta
box_ready_about = Seis conjuntos que formam barras, um cubo grande e uma estrela
box_picker_starts_like = Um cubo que “começa como” um de loja tem outras peças, mas o mesmo número de modos de começar e de soluções.

box_broken = <b>É preciso corrigir uma peça em Editar.</b> { $rule }
box_full = Seriam { $found } peças, e em uma caixa cabem no máximo { $most }.

box_goal = Cubra a forma com peças
box_play_start = <b>Escolha uma peça</b> para a face marcada, ou pressione outra face. Arraste para girar a forma.
box_play_next = <b>Escolha uma peça</b> para a face marcada. Se puder, ela gira sozinha para encaixar.
box_play_fits = <b>A peça { $piece } encaixa.</b> Passe a outra face, ou tente outra peça aqui.
box_play_against_frame = <b>A peça { $piece } não encaixa na moldura.</b>
box_play_next_face = Outra face
box_play_explain = Ver a montagem
box_tray_page = { $first }–{ $last }
box_tray_pages = Peças à vista
box_hint_waiting = Buscando um modo de terminar…
box_hint_doubtful = <b>Não foi encontrado nenhum modo de terminar a partir desta posição.</b>
box_hint_way_out = { $count ->
    [one] Basta mudar { $count } peça.
   *[other] Basta mudar { $count } peças.
}
box_hint_put = Ponha <b>a peça { $piece }</b> na face marcada, como mostra a silhueta.
box_key_face = escolher uma face
box_key_piece = escolher uma peça e colocá-la
box_key_up_down_enter = ↑ ↓ Enter
box_key_next = próxima face vazia

box_shape = Forma
box_solve_title = Peça por peça
box_solve_searching = Buscando um modo de montá-la…
box_solve_gave_up = <b>A busca desistiu.</b> Não encontrou nenhum modo de montar esta forma, mas não descartou que exista um.
box_solve_impossible = <b>Com estas peças não é possível montar esta forma.</b> { $reason }
box_solve_start = { $count ->
    [one] <b>Esta forma leva { $count } peça.</b>
   *[other] <b>Esta forma leva { $count } peças.</b> Cada uma se junta às anteriores.
}
box_solve_step = <b>A peça { $piece }</b> ({ $set }) vai na face { $face }.
box_solve_step_flat = Agora entra <b>a peça { $piece }</b> ({ $set }).
box_solve_done = { $spare ->
    [0] <b>Forma pronta,</b> com todas as peças. Arraste para girá-la.
    [one] <b>Forma pronta,</b> e sobra { $spare } peça. Arraste para girá-la.
   *[other] <b>Forma pronta,</b> e sobram { $spare } peças. Arraste para girá-la.
}
box_gallery = O que posso montar?
box_gallery_mixed = Cubo de seis conjuntos
box_gallery_possible = Possível
box_gallery_impossible = Impossível
box_gallery_few_pieces = Faltam peças
box_gallery_few_sets = Faltam conjuntos
box_gallery_searching = Ainda buscando…
box_gallery_unknown = Não se sabe

box_topic_faces = Faces
box_topic_edges = Arestas
box_topic_corners = Cantos
box_topic_counting = Contagem
box_learn_faces = <b>Cada face quadrada leva uma peça,</b> virada ou não. Esta forma tem { $plates }.
box_learn_edges = <b>Em cada aresta juntam-se duas peças,</b> dente com entalhe. Logo, há { $plates } × 4 ÷ 2 = { $edges } arestas.
box_learn_corners = <b>Em um canto encontram-se de três a seis peças, e uma o preenche.</b> Esta forma tem { $corners } cantos.
box_learn_too_few = <b>Ela leva { $plates } peças, com { $corners } células de canto ao todo.</b> A caixa não tem peças suficientes: só { $pieces }.
box_learn_may_work = <b>Ela precisa de exatamente { $corners } células de canto.</b> Aqui, quaisquer { $plates } peças somam de { $least } a { $most }, então talvez seja possível.
box_learn_ruled_out = <b>Ela precisa de exatamente { $corners } células de canto.</b> Aqui, quaisquer { $plates } peças somam de { $least } a { $most }, então é impossível.

box_sets = Conjuntos
box_add = Pôr na minha caixa
box_kept = Guardada neste navegador
box_not_kept = Este navegador não vai guardá-la
box_add_set = Novo conjunto
box_more = Mais
box_all_sets = Todos os conjuntos
box_remove_set = Remover conjunto
box_set_name = Nome
box_set_hue = Espuma
box_edit_cube = { $count ->
    [0] <b>Este conjunto não forma um cubo sozinho,</b> embora o número de células esteja certo. Confira os contornos.
    [one] <b>Este conjunto forma um cubo de { $count } só modo.</b> Veja em Resolver o que todos juntos montam.
   *[other] <b>Este conjunto forma um cubo de { $count } modos.</b> Veja em Resolver o que todos juntos montam.
}
box_edit_loose = { $count ->
    [0] <b>Este conjunto não tem peças.</b>
    [one] <b>Este conjunto tem { $count } peça.</b> Pressione uma célula do contorno para enchê-la ou esvaziá-la.
   *[other] <b>Este conjunto tem { $count } peças.</b> Pressione uma célula do contorno para enchê-la ou esvaziá-la.
}
box_tool = O que um toque faz
box_tool_add = Pôr cubos
box_tool_remove = Tirar cubos
box_edit_possible = <b>Com estas peças é possível montar esta forma.</b>
box_edit_press_to_add = Pressione uma face para pôr um cubo nela.
box_edit_press_to_remove = Pressione um cubo para tirá-lo.
box_shape_pinched = A forma tocaria em si mesma só por uma aresta ou por um canto, e aí as peças não se unem.
box_shape_apart = A forma ficaria dividida em duas partes.
box_shape_hollow = Ficaria uma cavidade fechada dentro da forma.
box_shape_last_cube = Uma forma precisa de pelo menos um cubo.
box_key_add = pôr um cubo
box_key_remove = tirá-lo
box_cut_about = Peças novas, recortadas desta forma e misturadas. Não sobra nenhuma.
box_other_size = Abrir a minha caixa de peças deste tamanho

box_describe_shape = { $plates ->
    [one] { $name }, com { $plates } face.
   *[other] { $name }, com { $plates } faces.
}
box_chosen_face = Marcada: a face { $face } do cubo em { $cube }.
box_chosen_place = Marcada: linha { $row }, coluna { $column }.
box_describe_piece = Tem a peça { $piece }. { $rim }.
box_button_placed = Peça { $piece }, na forma. { $rim }

box_sheet_steps = Instruções
box_sheet_steps_about = Coloque as peças nesta ordem. Cada uma aparece tal como fica, vista do mesmo lado que a forma junto dela.
box_sheet_step = Passo { $step }
box_sheet_pieces = Peças numeradas
box_sheet_pieces_about = Encontre cada peça e escreva nela o número, a lápis.
box_sheet_templates_about = Recorte-as em uma placa de { $thickness } mm de espessura, por exemplo de espuma.
