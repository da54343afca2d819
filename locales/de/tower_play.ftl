tower_summary_homework = Person { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } Anordnung
   *[other] { $arrangements } Anordnungen
}
tower_summary_no_solution = keine Lösung unter { $arrangements }
tower_summary_solutions = { $solutions } unter { $arrangements }
tower_summary_same = { $what ->
    [graph] derselbe Graph wie „{ $puzzle }“
   *[game] dasselbe Spiel wie „{ $puzzle }“
}

tower_play_start = <b>Wische über einen Block, um ihn zu drehen.</b> Keine Farbe darf auf einer Seite doppelt sein.
tower_play_start_graph = <b>Wähle eine Linie, um ihren Block zu drehen.</b> Keine Farbe darf auf einer Seite doppelt sein.
tower_play_pick_swap = Wähle den Block, der mit Block { $block } tauschen soll.
tower_play_solved = { $moves ->
    [0] <b>Gelöst!</b> Keine Seite zeigt eine Farbe doppelt.
    [one] <b>Gelöst in { $moves } Zug!</b> Keine Seite zeigt eine Farbe doppelt.
   *[other] <b>Gelöst in { $moves } Zügen!</b> Keine Seite zeigt eine Farbe doppelt.
}
tower_play_repeats = { $repeats ->
    [1] Noch eine Dopplung: <b>{ $colour }</b> { $on_side } (Blöcke { $blocks }).
   *[other] { $repeats } Dopplungen, etwa <b>{ $colour }</b> { $on_side } (Blöcke { $blocks }).
}

tower_hint_looking = Die nächstliegende Lösung wird gesucht …
tower_hint_impossible = <b>Dieses Set ist unlösbar.</b> Kein Zug hilft.
tower_hint_gave_up = Dieser Turm ist zu schwer für einen Tipp: Die Suche hat aufgegeben.
tower_hint_wrong = { $wrong ->
    [1] Nur <b>Block { $block }</b> liegt falsch.
   *[other] <b>Block { $block }</b> liegt falsch. Die nächstliegende Lösung ändert { $wrong } Blöcke.
}
tower_hint_front = { $state ->
    [right] Block { $block } zeigt vorn schon die richtige Fläche, <b>{ $colour }</b>, aber nicht auf jeder Seite.
    [alike] Block { $block } sollte vorn eine andere seiner Flächen in <b>{ $colour }</b> zeigen.
   *[wrong] Block { $block } sollte vorn <b>{ $colour }</b> zeigen.
}
tower_hint_base = { $state ->
    [right] Block { $block } verdeckt schon die richtige Fläche, <b>{ $colour }</b>, ist aber falsch gedreht.
    [alike] Block { $block } sollte unten eine andere seiner Flächen in <b>{ $colour }</b> verdecken.
   *[wrong] Block { $block } sollte unten <b>{ $colour }</b> verdecken.
}
tower_hint_pair = { $state ->
    [right] Block { $block } verdeckt schon das richtige Paar, <b>{ $top }</b> und <b>{ $bottom }</b>, ist aber falsch gedreht.
    [alike] Block { $block } sollte ein anderes seiner Paare aus <b>{ $top }</b> und <b>{ $bottom }</b> verdecken.
   *[wrong] Block { $block } sollte oben und unten <b>{ $top }</b> und <b>{ $bottom }</b> verdecken.
}
tower_hint_turn = Drehe Block { $block } so, dass er { $showing } zeigt.
tower_hint_turn_with_top = Drehe Block { $block } so, dass er { $showing } zeigt, mit <b>{ $top }</b> oben.
tower_hint_swap = Tausche die Blöcke { $block } und { $other }. Block { $block } soll { $showing } zeigen, mit <b>{ $top }</b> oben.

tower_block_title = Block { $block }
tower_hidden_faces = Zerlegen
tower_see_why = Warum es klappt
tower_see_graph = Der Graph, der es knackt
tower_see_why_not = Warum nicht?
tower_turns = Block drehen
tower_spin_left = Nach links
tower_spin_right = Nach rechts
tower_tip_up = Nach oben
tower_tip_down = Nach unten
tower_swap = Tauschen
tower_scramble = Mischen

tower_key_arrows = Pfeile
tower_key_turn = Block drehen
tower_key_pick = Block wählen, oder 1 bis 9
tower_key_swap = tauschen, dann wieder X
tower_key_orbit = ganzen Turm drehen

tower_described = Die Blöcke, von unten nach oben.
tower_described_levels = Etagen { $first } bis { $last } von { $height }; Umschalt mit W oder S scrollt.

tower_task_generate = Puzzle entsteht
tower_task_obstacle = Hindernissuche
tower_task_search = Suche läuft
tower_task_reason = Grund wird gesucht
tower_task_list = Liste wächst
tower_task_count = Wird gezählt
tower_task_proof = Suche nach allen Fällen
tower_task_hint = Tipp wird gesucht
tower_task_under_way = { $task } …
tower_task_seconds = { $seconds } s
tower_task_stop = Stopp
tower_task_stopped = Vorzeitig gestoppt
tower_task_restart = Neu starten
