import_text = Texte du casse-tête
import_example =
    Un bloc par ligne, par exemple
    { "" }
    rouge vert bleu blanc rouge rouge
    GWRBRR
    { "" }
    Tableurs et JSON conviennent aussi.
    { "" }
    Ou un lot à neuf couleurs :
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Colle ou tape un casse-tête, ouvre un fichier ou déposes-en un ici.
import_unsaved = Ce navigateur n’enregistrera pas le texte. Gardes-en une copie.
import_open = Ouvrir un fichier
import_accept = Utiliser
import_fix = Corriger

import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } couleur
   *[other] { $blocks }, { $colours } couleurs
}
import_order_assumed = Ordre des faces (supposé : vérifie les patrons)
import_order_stated = Ordre des faces (d’après le texte)
import_order_chosen = Ordre des faces (ton choix)

import_question = { $count ->
    [one] <b>Reconnais-tu ton casse-tête ?</b>
   *[other] <b>Reconnais-tu ton casse-tête ?</b> Il y a { $count } lectures possibles.
}
import_choose_kind = { $kind ->
    [cubes] Ce sont des cubes
    [slices] Ce sont des triangles
    [tetrahedra] Ce sont des tétraèdres
    [octahedra] Ce sont des octaèdres
    [dodecahedra] Ce sont des dodécaèdres
    [icosahedra] Ce sont des icosaèdres
   *[other] Lire comme « { $kind } »
}
import_choose_layout = { $layout ->
   *[rows] Chaque ligne est un cube
    [columns] Chaque colonne est un cube
    [pairs] Trois lignes de paires font un cube
}
import_choose_comment = Ignorer la ligne { $line }
import_reconsider = Changer de choix
