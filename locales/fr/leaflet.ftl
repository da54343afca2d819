leaflet_open = Monter
leaflet_step = Étape { $number } sur { $count }
leaflet_progress = Étapes faites
leaflet_waiting = Recherche d’une solution
leaflet_none = Il n’y a rien à construire
leaflet_done = Tu l’as construit !
leaflet_finish = Terminé
leaflet_print = Imprimer les étapes
leaflet_sheet = Étapes
leaflet_sheet_about = Suis les étapes dans l’ordre. Sur chaque dessin, la nouvelle pièce est entourée.
leaflet_so_far = Jusqu’ici

leaflet_find_block = Trouve un { $solid } avec { $clues }
leaflet_clue_count = { $faces ->
    [0] <b>zéro</b> face en <b>{ $colour }</b>
    [1] <b>une</b> face en <b>{ $colour }</b>
    [2] <b>deux</b> faces en <b>{ $colour }</b>
    [3] <b>trois</b> faces en <b>{ $colour }</b>
    [4] <b>quatre</b> faces en <b>{ $colour }</b>
   *[other] <b>{ $faces }</b> faces en <b>{ $colour }</b>
}
leaflet_clue_opposite = <b>{ $one } opposé à { $other }</b>
leaflet_find_any = Prends n’importe quel { $solid }
leaflet_find_last = Prends le dernier { $solid }
leaflet_hold = Tiens-le ainsi : { $faces }.
leaflet_lookalike = Si c’est impossible, essaies-en un autre qui lui ressemble.
leaflet_put_first = Pose-le sur la table.
leaflet_put_on_top = Pose-le sur la tour.
leaflet_tower_done = Regarde tout autour : aucun des { $sides } côtés de la tour ne répète une couleur.
leaflet_mirror = D’abord, une question
leaflet_mirror_why = Certains lots sont l’image du nôtre dans un miroir. Ta réponse dira lequel tu as.
leaflet_mirror_colour = <b>Quelle couleur se trouve { $place } ?</b>
leaflet_mirror_count = <b>Combien de tes { $solids } peut-on tenir ainsi ?</b>
leaflet_mirror_neither = Autre réponse : saisir mon lot

leaflet_find_short = Trouve la pièce courte : { $colours }
leaflet_find_long = Prends la pièce longue : { $colours }
leaflet_nine_place = { $place ->
    [0] au fond à gauche
    [1] au milieu du fond
    [2] au fond à droite
    [3] à gauche du centre
    [4] au centre
    [5] à droite du centre
    [6] devant à gauche
    [7] devant au milieu
   *[8] devant à droite
}
leaflet_nine_layer = { $layer ->
    [0] dans la couche du bas
    [1] dans la couche du milieu
   *[2] dans la couche du haut
}
leaflet_nine_cube = <b>{ $colour }</b> { $place } { $layer }
leaflet_nine_flat = Pose-la à plat { $layer } : { $each }.
leaflet_nine_upright = Mets-la debout { $place } : { $each }.
leaflet_nine_bent = Mets-la debout : { $each }.
leaflet_nine_done = Chaque face du cube montre les neuf couleurs.

leaflet_find_foam = { $corners ->
    [0] Trouve cette pièce, <b>sans coin</b>
    [one] Trouve cette pièce, avec <b>un coin</b>
   *[other] Trouve cette pièce, avec <b>{ $corners } coins</b>
}
leaflet_find_foam_of = { $corners ->
    [0] Dans <b>{ $set }</b>, trouve cette pièce, <b>sans coin</b>
    [one] Dans <b>{ $set }</b>, trouve cette pièce, avec <b>un coin</b>
   *[other] Dans <b>{ $set }</b>, trouve cette pièce, avec <b>{ $corners } coins</b>
}
leaflet_foam_turn = Tourne ou retourne la pièce comme sur le dessin.
leaflet_foam_bottom = Pose-la <b>à plat sur la table</b>, le bord du haut vers le fond.
leaflet_foam_top = Incline son bord du haut vers le fond, et emboîte-la <b>à plat</b>.
leaflet_foam_back = Mets-la debout <b>à l’arrière</b>, face à toi.
leaflet_foam_front = Mets-la debout <b>à l’avant</b>, face à toi.
leaflet_foam_facing_you = Mets-la debout, <b>face à toi</b>.
leaflet_foam_left = Mets-la debout <b>à gauche</b>, ce côté tourné vers la droite.
leaflet_foam_right = Mets-la debout <b>à droite</b>, ce côté tourné vers la droite.
leaflet_foam_facing_right = Mets-la debout, ce côté <b>tourné vers la droite</b>.
leaflet_foam_joint = Son bord { $edge ->
    [left] gauche
    [right] droit
    [bottom] inférieur
    [top] supérieur
    [back] arrière
   *[front] avant
} rejoint le bord { $other ->
    [left] gauche
    [right] droit
    [bottom] inférieur
    [top] supérieur
    [back] arrière
   *[front] avant
} de la pièce de l’étape { $step }.
leaflet_lay_frame = <b>Pose le cadre à plat,</b> exactement comme sur le dessin.
leaflet_foam_in_row = Pose-la <b>ligne { $row }, colonne { $column }</b>.
leaflet_foam_done = Chaque dent est dans une encoche.

leaflet_take_blank = Prends un cube vierge, une face tournée vers toi.
leaflet_write = Écris <b>{ $mark }</b>
leaflet_write_front = Écris sur la face de devant, en traits droits comme ici.
leaflet_twist_left = Fais basculer la face de devant <b>à gauche</b>.
leaflet_twist_right = Fais basculer la face de devant <b>à droite</b>.
leaflet_twist_top = Fais basculer la face de devant <b>en haut</b>.
leaflet_twist_bottom = Fais basculer la face de devant <b>en bas</b>.
leaflet_digit_done = Tu le tiens maintenant comme au début de l’énigme.
