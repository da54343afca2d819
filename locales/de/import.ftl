import_text = Puzzletext
import_example =
    Ein Block pro Zeile, etwa
    { "" }
    rot grün blau weiß rot rot
    GWRBRR
    { "" }
    Tabellen und JSON gehen auch.
    { "" }
    Oder ein Neun-Farben-Set:
    { "" }
    tricube: straight 1 2 3
    name: /:Z[yz
import_empty = Füge ein Puzzle ein, tippe es, öffne eine Datei oder ziehe sie hierher.
import_unsaved = Dieser Browser speichert den Text nicht. Bewahre eine Kopie auf.
import_open = Datei öffnen
import_accept = Puzzle übernehmen
import_fix = Korrigieren

import_tower_size = { $colours ->
    [one] { $blocks }, { $colours } Farbe
   *[other] { $blocks }, { $colours } Farben
}
import_order_assumed = Flächenfolge (vermutet: Prüfe die Netze)
import_order_stated = Flächenfolge (laut Text)
import_order_chosen = Flächenfolge (deine Wahl)

import_question = { $count ->
        [one] <b>Ist dein Puzzle dabei?</b>
       *[other] <b>Ist dein Puzzle dabei?</b> Es stehen { $count } Lesarten zur Wahl.
    }
import_choose_kind = { $kind ->
    [slices] Als Scheiben lesen
    [cubes] Als Würfel lesen
    [tetrahedra] Als Tetraeder lesen
    [octahedra] Als Oktaeder lesen
    [dodecahedra] Als Dodekaeder lesen
    [icosahedra] Als Ikosaeder lesen
   *[other] Als „{ $kind }“ lesen
}
import_choose_layout = { $layout ->
   *[rows] Jede Zeile ist ein Würfel
    [columns] Jede Spalte ist ein Würfel
    [pairs] Drei Zeilen mit Paaren sind ein Würfel
}
import_choose_comment = Zeile { $line } weglassen
import_reconsider = Neu wählen
