leaflet_open = Bauen
leaflet_step = Schritt { $number } von { $count }
leaflet_progress = Bisherige Schritte
leaflet_waiting = Eine Lösung wird gesucht
leaflet_none = Es gibt nichts zu bauen
leaflet_done = Fertig gebaut!
leaflet_finish = Fertig
leaflet_print = Schritte drucken
leaflet_sheet = Schritte
leaflet_sheet_about = Folge den Schritten der Reihe nach. In jedem Bild ist das neue Teil umrandet.
leaflet_so_far = Bisher

leaflet_find_block = { $solid ->
   *[other] Suche den Block mit { $clues }
}
leaflet_clue_count = { $faces ->
    [0] <b>keiner</b> Fläche in <b>{ $colour }</b>
    [1] <b>einer</b> Fläche in <b>{ $colour }</b>
    [2] <b>zwei</b> Flächen in <b>{ $colour }</b>
    [3] <b>drei</b> Flächen in <b>{ $colour }</b>
    [4] <b>vier</b> Flächen in <b>{ $colour }</b>
   *[other] <b>{ $faces }</b> Flächen in <b>{ $colour }</b>
}
leaflet_clue_opposite = den <b>Gegenflächen { $one } und { $other }</b>
leaflet_find_any = { $solid ->
   *[other] Nimm irgendeinen Block
}
leaflet_find_last = { $solid ->
   *[other] Nimm den letzten Block
}
leaflet_hold = Halte ihn so: { $faces }.
leaflet_lookalike = Lässt er sich nicht so halten, probiere einen anderen, der ihm gleicht.
leaflet_put_first = Stelle den Block auf den Tisch.
leaflet_put_on_top = Setze den Block obendrauf.
leaflet_tower_done = Sieh dir den Turm rundum an: Keine seiner { $sides } Seiten zeigt eine Farbe doppelt.
leaflet_mirror = Zuerst eine Frage
leaflet_mirror_why = Manche Sets sind Spiegelbilder von unserem. Deine Antwort zeigt, welches du hast.
leaflet_mirror_colour = <b>Welche Farbe ist { $place }?</b>
leaflet_mirror_count = <b>Wie viele deiner { $solids } lassen sich so halten?</b>
leaflet_mirror_neither = Weder noch: mein Set eingeben

leaflet_find_short = Suche das kurze Teil mit { $colours }
leaflet_find_long = Nimm das lange Teil mit { $colours }
leaflet_nine_place = { $place ->
    [0] hinten links
    [1] hinten in der Mitte
    [2] hinten rechts
    [3] links in der Mitte
    [4] im Zentrum
    [5] rechts in der Mitte
    [6] vorn links
    [7] vorn in der Mitte
   *[8] vorn rechts
}
leaflet_nine_layer = { $layer ->
    [0] in der unteren Schicht
    [1] in der mittleren Schicht
   *[2] in der oberen Schicht
}
leaflet_nine_cube = { $layer } { $place } <b>{ $colour }</b>
leaflet_nine_flat = Lege es { $layer } flach hin: { $each }.
leaflet_nine_upright = Stelle es { $place } aufrecht hin: { $each }.
leaflet_nine_bent = Stelle es aufrecht hin: { $each }.
leaflet_nine_done = Jede Fläche des Würfels zeigt alle neun Farben.

leaflet_find_foam = { $corners ->
    [0] Suche dieses Teil <b>ohne Ecken</b>
    [one] Suche dieses Teil mit <b>einer Ecke</b>
   *[other] Suche dieses Teil mit <b>{ $corners } Ecken</b>
}
leaflet_find_foam_of = { $corners ->
    [0] <b>{ $set }</b>: Suche dieses Teil <b>ohne Ecken</b>
    [one] <b>{ $set }</b>: Suche dieses Teil mit <b>einer Ecke</b>
   *[other] <b>{ $set }</b>: Suche dieses Teil mit <b>{ $corners } Ecken</b>
}
leaflet_foam_turn = Drehe oder wende das Teil, bis es dem Bild gleicht.
leaflet_foam_bottom = Lege es <b>flach auf den Tisch</b>, sodass sein oberer Rand von dir weg zeigt.
leaflet_foam_top = Kippe seinen oberen Rand von dir weg und drücke es <b>waagerecht</b> hinein.
leaflet_foam_back = Stelle es <b>hinten</b> auf, mit dieser Seite zu dir.
leaflet_foam_front = Stelle es <b>vorn</b> auf, mit dieser Seite zu dir.
leaflet_foam_facing_you = Stelle es auf, mit dieser Seite <b>zu dir</b>.
leaflet_foam_left = Stelle es <b>links</b> auf, mit dieser Seite nach rechts.
leaflet_foam_right = Stelle es <b>rechts</b> auf, mit dieser Seite nach rechts.
leaflet_foam_facing_right = Stelle es auf, mit dieser Seite <b>nach rechts</b>.
leaflet_foam_joint = Sein { $edge ->
    [left] linker
    [right] rechter
    [bottom] unterer
    [top] oberer
    [back] hinterer
   *[front] vorderer
} Rand trifft auf den { $other ->
    [left] linken
    [right] rechten
    [bottom] unteren
    [top] oberen
    [back] hinteren
   *[front] vorderen
} Rand des Teils aus Schritt { $step }.
leaflet_lay_frame = <b>Lege den Rahmen hin,</b> genau wie im Bild.
leaflet_foam_in_row = Lege es in <b>Zeile { $row }, Spalte { $column }</b>.
leaflet_foam_done = Jeder Zahn sitzt in einer Kerbe.

leaflet_take_blank = Nimm einen unbeschrifteten Würfel und halte ihn mit einer Fläche zu dir.
leaflet_write = Schreibe <b>{ $mark }</b>
leaflet_write_front = Schreibe auf die vordere Fläche, mit geraden Strichen wie im Bild.
leaflet_twist_left = Drehe die vordere Fläche <b>nach links</b>.
leaflet_twist_right = Drehe die vordere Fläche <b>nach rechts</b>.
leaflet_twist_top = Kippe die vordere Fläche <b>nach oben</b>.
leaflet_twist_bottom = Kippe die vordere Fläche <b>nach unten</b>.
leaflet_digit_done = Jetzt hältst du den Würfel wie am Anfang des Rätsels.
