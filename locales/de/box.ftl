box_picker = Größere Formen aus mehreren Würfeln
box_mine = Meine Box
box_mine_empty = Gib deine Sets ein und sieh, was sich daraus bauen lässt
box_mine_about = { $count ->
    [one] { $count } Set, { $side }×{ $side }
   *[other] { $count } Sets, { $side }×{ $side }
}
box_ready = Fertige Box
box_ready_about = Sechs Sets für Balken, einen großen Würfel und einen Stern
box_picker_starts_like = „Beginnt wie“ heißt: andere Teile als der Würfel aus dem Handel, aber gleich viele Anfänge und gleich viele Lösungen.

box_broken = <b>Ein Teil muss im Editor korrigiert werden.</b> { $rule }
box_full = Das wären { $found } Teile, in eine Box passen aber höchstens { $most }.

box_goal = Bedecke die Form mit Teilen
box_play_start = <b>Wähle ein Teil</b> für die markierte Fläche oder drücke eine andere. Ziehen dreht die Form.
box_play_next = <b>Wähle ein Teil</b> für die markierte Fläche. Es dreht sich passend, wenn das geht.
box_play_fits = <b>Teil { $piece } passt.</b> Geh zu einer anderen Fläche oder probiere hier ein anderes Teil.
box_play_against_frame = <b>Teil { $piece } passt nicht zum Rahmen.</b>
box_play_next_face = Weiter
box_play_explain = Aufbau ansehen
box_tray_page = { $first }–{ $last }
box_tray_pages = Gezeigte Teile
box_hint_waiting = Ein Weg zum Ziel wird gesucht …
box_hint_doubtful = <b>Von hier aus wurde kein Weg zum Ziel gefunden.</b>
box_hint_way_out = { $count ->
    [one] Es genügt, { $count } Teil zu ändern.
   *[other] Es genügt, { $count } Teile zu ändern.
}
box_hint_put = Setze <b>Teil { $piece }</b> auf die markierte Fläche, wie es der Umriss zeigt.
box_key_face = Fläche wählen
box_key_piece = Teil wählen und einsetzen
box_key_up_down_enter = ↑ ↓ Enter
box_key_next = nächste leere Fläche

box_shape = Form
box_solve_title = Teil für Teil
box_solve_searching = Ein Aufbau wird gesucht …
box_solve_gave_up = <b>Die Suche hat aufgegeben.</b> Sie hat keinen Aufbau für diese Form gefunden, aber auch nicht ausgeschlossen, dass es einen gibt.
box_solve_impossible = <b>Aus diesen Teilen lässt sich diese Form nicht bauen.</b> { $reason }
box_solve_start = { $count ->
    [one] <b>Diese Form braucht { $count } Teil.</b>
   *[other] <b>Diese Form braucht { $count } Teile.</b> Jedes schließt an die vorigen an.
}
box_solve_step = <b>Teil { $piece }</b> ({ $set }) kommt nach { $face }.
box_solve_step_flat = Als Nächstes kommt <b>Teil { $piece }</b> ({ $set }).
box_solve_done = { $spare ->
    [0] <b>Fertig gebaut,</b> mit allen Teilen. Ziehen dreht die Form.
    [one] <b>Fertig gebaut,</b> { $spare } Teil bleibt übrig. Ziehen dreht die Form.
   *[other] <b>Fertig gebaut,</b> { $spare } Teile bleiben übrig. Ziehen dreht die Form.
}
box_gallery = Was kann ich bauen?
box_gallery_mixed = Würfel aus sechs Sets
box_gallery_possible = Möglich
box_gallery_impossible = Unmöglich
box_gallery_few_pieces = Zu wenige Teile
box_gallery_few_sets = Zu wenige Sets
box_gallery_searching = Suche läuft …
box_gallery_unknown = Unbekannt

box_topic_faces = Flächen
box_topic_edges = Kanten
box_topic_corners = Ecken
box_topic_counting = Zählen
box_learn_faces = <b>Auf jedes Quadrat kommt ein Teil,</b> egal wie herum. Diese Form hat { $plates } solche Flächen.
box_learn_edges = <b>An jeder Kante treffen sich zwei Teile,</b> Zahn in Kerbe. Also gibt es { $plates } · 4 : 2 = { $edges } Kanten.
box_learn_corners = <b>An einer Ecke treffen sich drei bis sechs Teile, und eines füllt sie.</b> Diese Form hat { $corners } Ecken.
box_learn_too_few = <b>Nötig sind { $plates } Teile mit insgesamt { $corners } Eckfeldern.</b> Die Box hat zu wenige Teile: { $pieces }.
box_learn_may_work = <b>Nötig sind genau { $corners } Eckfelder.</b> Je { $plates } dieser Teile haben { $least } bis { $most }, es kann also klappen.
box_learn_ruled_out = <b>Nötig sind genau { $corners } Eckfelder.</b> Je { $plates } dieser Teile haben { $least } bis { $most }, es geht also nicht.

box_sets = Sets
box_add = In meine Box
box_kept = In diesem Browser gespeichert
box_not_kept = Dieser Browser speichert sie nicht
box_add_set = Set hinzufügen
box_more = Mehr
box_all_sets = Alle Sets
box_remove_set = Set entfernen
box_set_name = Name
box_set_hue = Farbe
box_edit_cube = { $count ->
    [0] <b>Dieses Set allein ergibt keinen Würfel,</b> obwohl die Zahl der Felder stimmt. Prüfe seine Umrandungen.
    [one] <b>Dieses Set ergibt auf { $count } Art einen Würfel.</b> „Lösen“ zeigt, was sich aus allen Sets bauen lässt.
   *[other] <b>Dieses Set ergibt auf { $count } Arten einen Würfel.</b> „Lösen“ zeigt, was sich aus allen Sets bauen lässt.
}
box_edit_loose = { $count ->
    [one] <b>Dieses Set hat { $count } Teil.</b> Drücke ein Randfeld, um es zu füllen oder zu leeren.
   *[other] <b>Dieses Set hat { $count } Teile.</b> Drücke ein Randfeld, um es zu füllen oder zu leeren.
}
box_tool = Was ein Drücken bewirkt
box_tool_add = Anbauen
box_tool_remove = Wegnehmen
box_edit_possible = <b>Aus diesen Teilen lässt sich diese Form bauen.</b>
box_edit_press_to_add = Drücke eine Fläche, um dort einen Würfel anzubauen.
box_edit_press_to_remove = Drücke einen Würfel, um ihn wegzunehmen.
box_shape_pinched = Die Form würde sich selbst nur an einer Kante oder Ecke berühren, und dort lassen sich Teile nicht verbinden.
box_shape_apart = Die Form würde in zwei Stücke zerfallen.
box_shape_hollow = Das würde einen Hohlraum in der Form einschließen.
box_shape_last_cube = Eine Form braucht mindestens einen Würfel.
box_key_add = Würfel anbauen
box_key_remove = ihn wegnehmen
box_cut_about = Neue Teile, aus dieser Form geschnitten und gemischt. Keines bleibt übrig.
box_other_size = Meine Box für diese Teilegröße öffnen

box_describe_shape = { $plates ->
    [one] { $name }, mit { $plates } Fläche.
   *[other] { $name }, mit { $plates } Flächen.
}
box_chosen_face = Markiert: Fläche „{ $face }“ des Würfels bei { $cube }.
box_chosen_place = Markiert: Zeile { $row }, Spalte { $column }.
box_describe_piece = Dort sitzt Teil { $piece }. { $rim }.
box_button_placed = Teil { $piece }, auf der Form. { $rim }

box_sheet_steps = Anleitung
box_sheet_steps_about = Setze die Teile in dieser Reihenfolge ein. Jedes ist so gezeigt, wie es liegt, von derselben Seite gesehen wie die Form daneben.
box_sheet_step = Schritt { $step }
box_sheet_pieces = Nummerierte Teile
box_sheet_pieces_about = Suche jedes Teil und schreibe mit Bleistift seine Nummer darauf.
box_sheet_templates_about = Schneide sie aus einer { $thickness } mm dicken Platte, etwa aus Moosgummi.
