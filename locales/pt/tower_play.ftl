tower_summary_homework = aluno { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } disposição
   *[other] { $arrangements } disposições
}
tower_summary_no_solution = nenhuma solução em { $arrangements }
tower_summary_solutions = { $solutions } em { $arrangements }
tower_summary_same = { $what ->
    [graph] o mesmo grafo que { $puzzle }
   *[game] o mesmo jogo que { $puzzle }
}

tower_play_start = <b>Deslize um bloco para girá-lo.</b> Nenhum lado pode repetir cor.
tower_play_start_graph = <b>Escolha uma linha para girar o bloco dela.</b> Nenhum lado pode repetir cor.
tower_play_pick_swap = Escolha o bloco que vai trocar de lugar com o { $block }.
tower_play_solved = { $moves ->
    [0] <b>Resolvido!</b> Nenhum lado repete cor.
    [one] <b>Resolvido em { $moves } jogada!</b> Nenhum lado repete cor.
   *[other] <b>Resolvido em { $moves } jogadas!</b> Nenhum lado repete cor.
}
tower_play_repeats = { $repeats ->
    [1] Resta uma repetição: <b>{ $colour }</b> { $on_side }, nos blocos { $blocks }.
   *[other] { $repeats } repetições, como <b>{ $colour }</b> { $on_side }, nos blocos { $blocks }.
}

tower_hint_looking = Buscando a solução mais próxima…
tower_hint_impossible = <b>Este conjunto é impossível.</b> Nenhuma jogada o resolve.
tower_hint_gave_up = Esta torre é difícil demais para uma dica: a busca desistiu.
tower_hint_wrong = { $wrong ->
    [1] O <b>bloco { $block }</b> é o único errado.
   *[other] O <b>bloco { $block }</b> está errado. A solução mais próxima muda { $wrong } blocos.
}
tower_hint_front = { $state ->
    [right] O bloco { $block } já mostra a face certa na frente, <b>{ $colour }</b>, mas não em todos os lados.
    [alike] O bloco { $block } deve mostrar na frente outra das suas faces com <b>{ $colour }</b>.
   *[wrong] O bloco { $block } deve mostrar <b>{ $colour }</b> na frente.
}
tower_hint_base = { $state ->
    [right] O bloco { $block } já esconde a face certa, <b>{ $colour }</b>, mas está voltado para o lado errado.
    [alike] O bloco { $block } deve esconder na base outra das suas faces com <b>{ $colour }</b>.
   *[wrong] O bloco { $block } deve esconder <b>{ $colour }</b> na base.
}
tower_hint_pair = { $state ->
    [right] O bloco { $block } já esconde o par certo, <b>{ $top }</b> e <b>{ $bottom }</b>, mas está voltado para o lado errado.
    [alike] O bloco { $block } deve esconder outro dos seus pares de <b>{ $top }</b> e <b>{ $bottom }</b>.
   *[wrong] O bloco { $block } deve esconder <b>{ $top }</b> e <b>{ $bottom }</b> no topo e na base.
}
tower_hint_turn = Gire o bloco { $block } para mostrar { $showing }.
tower_hint_turn_with_top = Gire o bloco { $block } para mostrar { $showing }, com <b>{ $top }</b> no topo.
tower_hint_swap = Troque os blocos { $block } e { $other }, e faça o { $block } mostrar { $showing }, com <b>{ $top }</b> no topo.

tower_block_title = Bloco { $block }
tower_hidden_faces = Separar
tower_see_why = Ver por que funciona
tower_see_graph = Ver o grafo que o resolve
tower_see_why_not = Ver o motivo
tower_turns = Girar o bloco
tower_spin_left = À esquerda
tower_spin_right = À direita
tower_tip_up = Para cima
tower_tip_down = Para baixo
tower_swap = Trocar
tower_scramble = Misturar

tower_key_arrows = Setas
tower_key_turn = girar o bloco
tower_key_pick = escolher um bloco, ou 1 a 9
tower_key_swap = trocar, depois X de novo
tower_key_orbit = girar a torre inteira

tower_described = Os blocos, de baixo para cima.
tower_described_levels = Níveis { $first } a { $last } de { $height }; use Shift com W ou S para rolar.

tower_task_generate = Criando um puzzle
tower_task_obstacle = Buscando obstáculos
tower_task_search = Buscando
tower_task_reason = Buscando o motivo
tower_task_list = Listando mais
tower_task_count = Contando
tower_task_proof = Buscando os casos
tower_task_hint = Buscando uma dica
tower_task_under_way = { $task }…
tower_task_seconds = { $seconds } s
tower_task_stop = Parar
tower_task_stopped = Parou antes do fim
tower_task_restart = Recomeçar
