tower_summary_homework = elevul { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } aranjare
    [few] { $arrangements } aranjări
   *[other] { $arrangements } de aranjări
}
tower_summary_no_solution = nicio soluție din { $arrangements }
tower_summary_solutions = { $solutions } din { $arrangements }
tower_summary_same = { $what ->
    [graph] același graf ca la { $puzzle }
   *[game] același joc ca { $puzzle }
}

tower_play_start = <b>Glisează un bloc ca să-l rotești.</b> Nicio latură nu poate repeta o culoare.
tower_play_start_graph = <b>Alege o linie ca să-i rotești blocul.</b> Nicio latură nu poate repeta o culoare.
tower_play_pick_swap = Alege blocul cu care schimbi blocul { $block }.
tower_play_solved = { $moves ->
    [0] <b>Rezolvat!</b> Nicio latură nu repetă o culoare.
    [one] <b>Rezolvat dintr-o mutare!</b> Nicio latură nu repetă o culoare.
    [few] <b>Rezolvat din { $moves } mutări!</b> Nicio latură nu repetă o culoare.
   *[other] <b>Rezolvat din { $moves } de mutări!</b> Nicio latură nu repetă o culoare.
}
tower_play_repeats = { $repeats ->
    [one] A rămas o repetare: <b>{ $colour }</b> { $on_side }, pe blocurile { $blocks }.
    [few] { $repeats } repetări, de pildă <b>{ $colour }</b> { $on_side }, pe blocurile { $blocks }.
   *[other] { $repeats } de repetări, de pildă <b>{ $colour }</b> { $on_side }, pe blocurile { $blocks }.
}

tower_hint_looking = Se caută cea mai apropiată soluție…
tower_hint_impossible = <b>Acest set e imposibil.</b> Nicio mutare nu-l rezolvă.
tower_hint_gave_up = Turnul e prea greu pentru un indiciu: căutarea a fost abandonată.
tower_hint_wrong = { $wrong ->
    [one] <b>Blocul { $block }</b> e singurul pus greșit.
    [few] <b>Blocul { $block }</b> e pus greșit. Cea mai apropiată soluție schimbă { $wrong } blocuri.
   *[other] <b>Blocul { $block }</b> e pus greșit. Cea mai apropiată soluție schimbă { $wrong } de blocuri.
}
tower_hint_front = { $state ->
    [right] Blocul { $block } arată deja spre tine fața bună, <b>{ $colour }</b>, dar nu e bine pe toate laturile.
    [alike] Blocul { $block } trebuie să arate spre tine altă față a lui cu <b>{ $colour }</b>.
   *[wrong] Blocul { $block } trebuie să arate <b>{ $colour }</b> în față.
}
tower_hint_base = { $state ->
    [right] Blocul { $block } ascunde deja fața bună, <b>{ $colour }</b>, dar e rotit greșit.
    [alike] Blocul { $block } trebuie să ascundă la bază altă față a lui cu <b>{ $colour }</b>.
   *[wrong] Blocul { $block } trebuie să ascundă <b>{ $colour }</b> la bază.
}
tower_hint_pair = { $state ->
    [right] Blocul { $block } ascunde deja perechea bună, <b>{ $top }</b> și <b>{ $bottom }</b>, dar e rotit greșit.
    [alike] Blocul { $block } trebuie să ascundă altă pereche a lui cu <b>{ $top }</b> și <b>{ $bottom }</b>.
   *[wrong] Blocul { $block } trebuie să ascundă <b>{ $top }</b> și <b>{ $bottom }</b> sus și jos.
}
tower_hint_turn = Rotește blocul { $block } ca să arate { $showing }.
tower_hint_turn_with_top = Rotește blocul { $block } ca să arate { $showing }, cu <b>{ $top }</b> deasupra.
tower_hint_swap = Schimbă între ele blocurile { $block } și { $other }, iar blocul { $block } să arate { $showing }, cu <b>{ $top }</b> deasupra.

tower_block_title = Blocul { $block }
tower_hidden_faces = Desfă
tower_see_why = Vezi de ce merge
tower_see_graph = Vezi graful care îl rezolvă
tower_see_why_not = Vezi de ce nu
tower_turns = Rotește blocul
tower_spin_left = La stânga
tower_spin_right = La dreapta
tower_tip_up = În sus
tower_tip_down = În jos
tower_swap = Schimbă
tower_scramble = Amestecă

tower_key_arrows = Săgeți
tower_key_turn = rotește blocul
tower_key_pick = alege un bloc, sau 1–9
tower_key_swap = schimbă, apoi iar X
tower_key_orbit = rotește tot turnul

tower_described = Blocurile, de jos în sus.
tower_described_levels = Nivelurile de la { $first } la { $last } din { $height }; derulezi cu Shift și W sau S.

tower_task_generate = Se creează puzzle-ul
tower_task_obstacle = Se caută obstacole
tower_task_search = Se caută
tower_task_reason = Se caută motivul
tower_task_list = Se extinde lista
tower_task_count = Se numără
tower_task_proof = Se caută toate cazurile
tower_task_hint = Se caută un indiciu
tower_task_under_way = { $task }…
tower_task_seconds = { $seconds } s
tower_task_stop = Oprește
tower_task_stopped = Oprit înainte de final
tower_task_restart = Reia
