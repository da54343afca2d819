box_picker = Formes plus grandes, avec plusieurs cubes
box_mine = Ma boîte
box_mine_empty = Saisis les lots que tu as, et vois ce qu’ils permettent de construire
box_mine_about = { $count ->
    [one] { $count } lot, { $side }×{ $side }
   *[other] { $count } lots, { $side }×{ $side }
}
box_ready = Boîte toute prête
box_ready_about = Six lots qui forment des barres, un grand cube et une étoile
box_picker_starts_like = Un cube qui « débute comme » un cube du commerce a d’autres pièces, mais autant de façons de commencer et autant de solutions.

box_broken = <b>Une pièce est à corriger dans Éditer.</b> { $rule }
box_full = Cela ferait { $found } pièces, et une boîte en contient au plus { $most }.

box_goal = Recouvre toute la forme
box_play_start = <b>Choisis une pièce</b> pour la face marquée, ou appuie sur une autre face. Fais glisser pour tourner la forme.
box_play_next = <b>Choisis une pièce</b> pour la face marquée. Si possible, elle tourne toute seule pour s’emboîter.
box_play_fits = <b>La pièce { $piece } s’emboîte.</b> Passe à une autre face, ou essaie une autre pièce ici.
box_play_against_frame = <b>La pièce { $piece } ne s’emboîte pas dans le cadre.</b>
box_play_next_face = Suivante
box_play_explain = Voir le montage
box_tray_page = { $first }–{ $last }
box_tray_pages = Pièces affichées
box_hint_waiting = Recherche d’une façon de finir…
box_hint_doubtful = <b>Aucune façon de finir n’a été trouvée depuis cette position.</b>
box_hint_way_out = { $count ->
    [one] Il suffit de changer { $count } pièce.
   *[other] Il suffit de changer { $count } pièces.
}
box_hint_put = Pose <b>la pièce { $piece }</b> sur la face marquée, comme l’indique la silhouette.
box_key_face = choisir une face
box_key_piece = choisir une pièce et la poser
box_key_up_down_enter = ↑ ↓ Entrée
box_key_next = face vide suivante

box_shape = Forme
box_solve_title = Pièce par pièce
box_solve_searching = Recherche d’une façon de la construire…
box_solve_gave_up = <b>La recherche a abandonné.</b> Elle n’a trouvé aucune façon de construire cette forme, sans exclure qu’il y en ait une.
box_solve_impossible = <b>Ces pièces ne permettent pas de construire cette forme.</b> { $reason }
box_solve_start = { $count ->
    [one] <b>Cette forme demande { $count } pièce.</b>
   *[other] <b>Cette forme demande { $count } pièces.</b> Chacune s’emboîte dans les précédentes.
}
box_solve_step = <b>La pièce { $piece }</b> ({ $set }) va sur la face { $face }.
box_solve_step_flat = Vient ensuite <b>la pièce { $piece }</b> ({ $set }).
box_solve_done = { $spare ->
    [0] <b>La forme est construite,</b> avec toutes les pièces. Fais glisser pour la tourner.
    [one] <b>La forme est construite,</b> et il reste { $spare } pièce. Fais glisser pour tourner la forme.
   *[other] <b>La forme est construite,</b> et il reste { $spare } pièces. Fais glisser pour la tourner.
}
box_gallery = Que construire ?
box_gallery_mixed = Cube tiré de six lots
box_gallery_possible = Possible
box_gallery_impossible = Impossible
box_gallery_few_pieces = Trop peu de pièces
box_gallery_few_sets = Trop peu de lots
box_gallery_searching = Recherche…
box_gallery_unknown = On ne sait pas

box_topic_faces = Faces
box_topic_edges = Arêtes
box_topic_corners = Coins
box_topic_counting = Comptage
box_learn_faces = <b>Chaque face carrée reçoit une pièce,</b> retournée ou non. Cette forme en a { $plates }.
box_learn_edges = <b>Deux pièces se partagent chaque arête,</b> dent dans encoche. Il y a donc { $plates } × 4 ÷ 2 = { $edges } arêtes.
box_learn_corners = <b>Trois à six pièces se rejoignent à chaque coin, et une seule le remplit.</b> Cette forme a { $corners } coins.
box_learn_too_few = <b>Il faut { $plates } pièces, avec { $corners } cases de coin en tout.</b> La boîte a trop peu de pièces : { $pieces }.
box_learn_may_work = <b>Il faut exactement { $corners } cases de coin.</b> Ici, { $plates } pièces quelconques en ont de { $least } à { $most } : c’est peut-être possible.
box_learn_ruled_out = <b>Il faut exactement { $corners } cases de coin.</b> Ici, { $plates } pièces quelconques en ont de { $least } à { $most } : c’est donc impossible.

box_sets = Lots
box_add = Ajouter à ma boîte
box_kept = Gardée dans ce navigateur
box_not_kept = Ce navigateur ne la gardera pas
box_add_set = Ajouter un lot
box_more = Plus
box_all_sets = Tous les lots
box_remove_set = Retirer ce lot
box_set_name = Nom
box_set_hue = Mousse
box_edit_cube = { $count ->
    [0] <b>Ce lot ne forme pas de cube à lui seul,</b> bien que le nombre de cases soit bon. Vérifie ses pourtours.
    [one] <b>Ce lot forme un cube d’une seule façon.</b> Résoudre montre ce qu’on peut construire avec tous les lots.
   *[other] <b>Ce lot forme un cube de { $count } façons.</b> Résoudre montre ce qu’on peut construire avec tous les lots.
}
box_edit_loose = { $count ->
    [one] <b>Ce lot a { $count } pièce.</b> Appuie sur une case d’un pourtour pour la remplir ou la vider.
   *[other] <b>Ce lot a { $count } pièces.</b> Appuie sur une case d’un pourtour pour la remplir ou la vider.
}
box_tool = Effet d’un appui
box_tool_add = Ajouter un cube
box_tool_remove = Retirer un cube
box_edit_possible = <b>Ces pièces permettent de construire cette forme.</b>
box_edit_press_to_add = Appuie sur une face pour y poser un cube.
box_edit_press_to_remove = Appuie sur un cube pour le retirer.
box_shape_pinched = La forme se toucherait elle-même par une simple arête ou un simple coin, et les pièces ne peuvent pas s’y emboîter.
box_shape_apart = La forme serait coupée en deux.
box_shape_hollow = Cela enfermerait une cavité dans la forme.
box_shape_last_cube = Il faut au moins un cube dans une forme.
box_key_add = ajouter un cube
box_key_remove = le retirer
box_cut_about = De nouvelles pièces, découpées dans cette forme et mélangées. Aucune n’est en trop.
box_other_size = Ouvrir ma boîte de pièces de cette taille

box_describe_shape = { $plates ->
    [one] { $name }, avec { $plates } face.
   *[other] { $name }, avec { $plates } faces.
}
box_chosen_face = Marquée : la face { $face } du cube en { $cube }.
box_chosen_place = Marquée : ligne { $row }, colonne { $column }.
box_describe_piece = Elle porte la pièce { $piece }. { $rim }.
box_button_placed = Pièce { $piece }, sur la forme. { $rim }

box_sheet_steps = Notice
box_sheet_steps_about = Pose les pièces dans cet ordre. Chacune est dessinée telle qu’elle se place, vue du même côté que la forme voisine.
box_sheet_step = Étape { $step }
box_sheet_pieces = Pièces numérotées
box_sheet_pieces_about = Trouve chaque pièce, et écris son numéro dessus au crayon.
box_sheet_templates_about = Découpe-les dans une plaque de { $thickness } mm d’épaisseur, en mousse par exemple.
