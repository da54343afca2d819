tower_summary_homework = élève { $student }
tower_summary_arrangements = { $arrangements ->
    [one] { $arrangements } disposition
   *[other] { $arrangements } dispositions
}
tower_summary_no_solution = aucune solution sur { $arrangements }
tower_summary_solutions = { $solutions } sur { $arrangements }
tower_summary_same = { $what ->
    [graph] même graphe que « { $puzzle } »
   *[game] même jeu que « { $puzzle } »
}

tower_play_start = <b>Glisse pour tourner un bloc.</b> Aucun côté ne doit répéter une couleur.
tower_play_start_graph = <b>Choisis un trait pour tourner son bloc.</b> Aucun côté ne doit répéter une couleur.
tower_play_pick_swap = Choisis le bloc à échanger avec le bloc { $block }.
tower_play_solved = { $moves ->
    [0] <b>Résolu !</b> Aucun côté ne répète une couleur.
    [one] <b>Résolu en { $moves } coup !</b> Aucun côté ne répète une couleur.
   *[other] <b>Résolu en { $moves } coups !</b> Aucun côté ne répète une couleur.
}
tower_play_repeats = { $repeats ->
    [1] Plus qu’un doublon : <b>{ $colour }</b> { $on_side }, sur les blocs { $blocks }.
   *[other] { $repeats } doublons, dont <b>{ $colour }</b> { $on_side }, sur les blocs { $blocks }.
}

tower_hint_looking = Recherche de la solution la plus proche…
tower_hint_impossible = <b>Ce lot est impossible.</b> Aucun coup ne peut le résoudre.
tower_hint_gave_up = Cette tour est trop difficile pour un indice : la recherche a été abandonnée.
tower_hint_wrong = { $wrong ->
    [1] Seul le <b>bloc { $block }</b> est mal placé.
   *[other] Le <b>bloc { $block }</b> est mal placé. La solution la plus proche change { $wrong } blocs.
}
tower_hint_front = { $state ->
    [right] Le bloc { $block } montre déjà la bonne face à l’avant, <b>{ $colour }</b>, mais pas sur tous les côtés.
    [alike] Le bloc { $block } doit montrer à l’avant une autre de ses faces « <b>{ $colour }</b> ».
   *[wrong] Le bloc { $block } doit montrer <b>{ $colour }</b> à l’avant.
}
tower_hint_base = { $state ->
    [right] Le bloc { $block } cache déjà la bonne face, <b>{ $colour }</b>, mais il est mal tourné.
    [alike] Le bloc { $block } doit reposer sur une autre de ses faces « <b>{ $colour }</b> ».
   *[wrong] Le bloc { $block } doit reposer sur une face « <b>{ $colour }</b> ».
}
tower_hint_pair = { $state ->
    [right] Le bloc { $block } cache déjà la bonne paire, <b>{ $top }</b> et <b>{ $bottom }</b>, mais il est mal tourné.
    [alike] Le bloc { $block } doit cacher une autre de ses paires <b>{ $top }</b> et <b>{ $bottom }</b>.
   *[wrong] Le bloc { $block } doit cacher <b>{ $top }</b> et <b>{ $bottom }</b>, en haut et en bas.
}
tower_hint_turn = Tourne le bloc { $block } ainsi : { $showing }.
tower_hint_turn_with_top = Tourne le bloc { $block } ainsi : { $showing } ; <b>{ $top }</b> en haut.
tower_hint_swap = Échange les blocs { $block } et { $other }, puis tourne le { $block } ainsi : { $showing } ; <b>{ $top }</b> en haut.

tower_block_title = Bloc { $block }
tower_hidden_faces = Écarter
tower_see_why = Voir pourquoi
tower_see_graph = Voir le graphe qui le résout
tower_see_why_not = Voir pourquoi
tower_turns = Tourner le bloc
tower_spin_left = À gauche
tower_spin_right = À droite
tower_tip_up = Vers le haut
tower_tip_down = Vers le bas
tower_swap = Échanger
tower_scramble = Mélanger

tower_key_arrows = Flèches
tower_key_turn = tourner le bloc
tower_key_pick = choisir un bloc, ou 1 à 9
tower_key_swap = échanger, puis encore X
tower_key_orbit = faire pivoter la tour

tower_described = Les blocs, de bas en haut.
tower_described_levels = Étages { $first } à { $last } sur { $height } ; Maj avec W ou S fait défiler.

tower_task_generate = Création du casse-tête
tower_task_obstacle = Recherche d’obstacles
tower_task_search = Recherche
tower_task_reason = Recherche de la raison
tower_task_list = Suite de la liste
tower_task_count = Comptage
tower_task_proof = Recherche des cas
tower_task_hint = Recherche d’un indice
tower_task_under_way = { $task }…
tower_task_seconds = { $seconds } s
tower_task_stop = Arrêter
tower_task_stopped = Arrêt avant la fin
tower_task_restart = Relancer
