import_text = Textul puzzle-ului
import_example =
    Câte un bloc pe linie, de pildă
    { "" }
    red green blue white red red
    GWRBRR
    { "" }
    Merg și foi de calcul sau JSON.
    { "" }
    Sau un set cu nouă culori:
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Lipește sau scrie un puzzle, deschide un fișier ori trage unul aici.
import_unsaved = Browserul nu va stoca textul. Păstrează o copie.
import_open = Deschide un fișier
import_accept = Folosește puzzle-ul
import_fix = Corectează

import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } culoare
    [few] { $blocks }, { $colours } culori
   *[other] { $blocks }, { $colours } de culori
}
import_order_assumed = Ordinea fețelor (presupusă: verifică desfășurările)
import_order_stated = Ordinea fețelor (ca în text)
import_order_chosen = Ordinea fețelor (aleasă de tine)

import_question = { $count ->
    [one] <b>Este aici puzzle-ul tău?</b>
    [few] <b>Este aici puzzle-ul tău?</b> Poți alege dintre { $count } variante.
   *[other] <b>Este aici puzzle-ul tău?</b> Poți alege dintre { $count } de variante.
}
import_choose_kind = { $kind ->
    [slices] Citește ca felii
    [cubes] Citește drept cuburi
    [tetrahedra] Citește ca tetraedre
    [octahedra] Citește ca octaedre
    [dodecahedra] Citește ca dodecaedre
    [icosahedra] Citește ca icosaedre
   *[other] Citește ca „{ $kind }”
}
import_choose_layout = { $layout ->
   *[rows] Fiecare rând e un cub
    [columns] Fiecare coloană e un cub
    [pairs] Trei rânduri de perechi sunt un cub
}
import_choose_comment = Omite linia { $line }
import_reconsider = Alege din nou
