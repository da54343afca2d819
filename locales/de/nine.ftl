nine_size_straight = 13 Teile, das lange gerade
nine_size_bent = 13 Teile, das lange geknickt
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = das lange Teil { $symbols }
nine_dicube = das kurze Teil { $symbols }
nine_cell = { $layer ->
        [0] untere Schicht, Zeile { $row }, Spalte { $column }
        [1] mittlere Schicht, Zeile { $row }, Spalte { $column }
       *[2] obere Schicht, Zeile { $row }, Spalte { $column }
    }
nine_layer = { $layer ->
        [0] Untere Schicht
        [1] Mittlere Schicht
       *[2] Obere Schicht
    }
nine_summary_class = Klasse { $class } von 148

nine_broken = <b>Noch kein Set.</b> { $rule }
nine_rule_repeated_colour = Kein Teil darf eine Farbe doppelt haben, aber { $piece } hat mehrmals { $colour }.
nine_rule_repeated_dicube = Alle kurzen Teile müssen verschieden sein, aber { $piece } gibt es doppelt.
nine_rule_two_uneven = Jede Farbe braucht drei Würfelchen, aber { $a } hat { $a_cubes } und { $b } hat { $b_cubes }.
nine_rule_three_uneven = Jede Farbe braucht drei Würfelchen, aber { $a } hat { $a_cubes }, { $b } hat { $b_cubes } und { $c } hat { $c_cubes }.
nine_rule_other = Jedes Würfelchen muss eine der neun Farben haben.

nine_play_start = <b>Wähle ein Teil, dann seine Felder.</b> Keine Schicht, liegend oder stehend, darf eine Farbe doppelt haben.
nine_play_next = <b>Wähle das nächste Teil.</b> Ein kleiner Kreis zeigt, wohin das dritte Würfelchen einer Farbe muss.
nine_play_first_cell = Wähle ein Feld für <b>{ $colour }</b>. Punkte zeigen die erlaubten Felder.
nine_play_next_cell = Wähle daneben ein Feld für <b>{ $colour }</b>. Oder drehe das Teil und lege es.
nine_play_no_legal_cell = Wähle ein Feld für <b>{ $colour }</b>. Kein freier Platz ist erlaubt.
nine_play_no_room = Für <b>{ $piece }</b> ist kein Platz. Nimm ein anderes Teil heraus.
nine_play_no_room_there = Dort ist kein Platz dafür. Wähle ein anderes Feld.
nine_play_repeat = <b>{ $colour }</b> liegt zweimal in einer Ebene. Wähle ein Würfelchen, um sein Teil herauszunehmen.
nine_play_solved = { $moves ->
        [one] <b>Gelöst in { $moves } Zug!</b> Jede Fläche zeigt alle neun Farben.
       *[other] <b>Gelöst in { $moves } Zügen!</b> Jede Fläche zeigt alle neun Farben.
    }
nine_play_place = Legen
nine_play_explain = Andere ansehen

nine_hint_waiting = Die Lösungen werden durchsucht …
nine_hint_impossible = <b>Dieses Set ist unlösbar.</b> Kein Zug hilft.
nine_hint_how_many = { $count ->
        [one] Mindestens { $count } Teil muss heraus.
       *[other] Mindestens { $count } Teile müssen heraus.
    }
nine_hint_take_out = Nimm <b>{ $piece }</b> heraus.
nine_hint_put = Lege <b>{ $piece }</b> auf die markierten Felder ({ $colour }: { $cell }).

nine_key_next = nächstes Teil nehmen
nine_key_pick = Feld wählen
nine_key_turn = Teil um das Feld drehen
nine_key_place = legen
nine_key_escape = Esc
nine_key_put_back = zurücklegen

nine_solve_waiting = Suche läuft …
nine_solve_none = <b>Keine Lösung.</b> Wie man den Würfel auch färbt und zerlegt, diese kurzen Teile entstehen nie.
nine_solve_start = Die Teile kommen von unten nach oben hinein.
nine_solve_step = Jetzt kommt <b>{ $piece }</b> hinein ({ $colour }: { $cell }).
nine_solve_done = { $others ->
        [0] <b>Gelöst.</b> Kein kleiner Umbau führt von hier zu einer anderen Lösung.
        [one] <b>Gelöst.</b> Kleine Umbauten führen zu { $others } weiteren Lösung.
       *[other] <b>Gelöst.</b> Kleine Umbauten führen zu { $others } weiteren Lösungen.
    }
nine_transformations = Kleine Umbauten zu anderen Lösungen
nine_swap = Tausche { $these } mit { $those } für Lösung { $number }
nine_slide = Verschiebe eine Schicht für Lösung { $number }
nine_graph = Farbgraph
nine_graph_key = Jede Linie verbindet zwei Farben eines Teils. Die gestrichelten Linien sind das lange Teil.

nine_solve_title = Jede Fläche zeigt alle neun Farben
nine_solution_about = { $place ->
        [corner] <b>Lösung { $number }:</b> Das lange Teil endet in einer Ecke, und { $buried } steckt in der Mitte.
        [centre] <b>Lösung { $number }:</b> Das lange Teil geht durch die Mitte, und dort steckt { $buried }.
       *[edge] <b>Lösung { $number }:</b> Das lange Teil liegt an einer Kante, und { $buried } steckt in der Mitte.
    }
nine_details = Filter und Details
nine_paper_set = In Farhis Artikel gehört dieses Set zu Klasse { $class } und heißt „{ $name }“.
nine_paper_solution = Der Code dieser Lösung ist { $code }.
nine_list_filtered = { $listed } von { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
nine_list_joined = Kleine Umbauten führen hierher.
nine_filter_place = Wo das lange Teil liegt
nine_filter_all = Überall
nine_filter_corner = Ecke
nine_filter_edge = Kante
nine_filter_centre = Mitte
nine_filter_identifier = Code
nine_filter_identifier_about = Ein Code nennt die verborgene Farbe und dann die zwei, die nur an Kanten liegen.
nine_filter_joined = Durch Umbau erreichbar

nine_edit_valid = <b>Dieses Set erfüllt die Regeln.</b> Wähle eine Farbe, dann ein Würfelchen.
nine_edit_paint = Färben
nine_edit_shape = Das lange Teil
nine_edit_straight = Gerade
nine_edit_bent = Geknickt
nine_edit_name = Name in Farhis Artikel
nine_generate_about = Ein Set aus einer der lösbaren Klassen, mit geradem oder geknicktem langem Teil.

nine_refused_no_cube = Dieses Würfelchen gibt es nicht
nine_refused_name_length = Ein Name hat 6 Zeichen, dieser hat { $found }
nine_refused_name_character = Zeichen { $position } des Namens, „{ $found }“, ergibt keine zwei kurzen Teile, die zu den vorigen passen
nine_refused_name = Kein Set hat diesen Namen

nine_describe_graph = Der Farbgraph dieser Teile: { $pieces }.
nine_describe_cube = Der Würfel, Zeile für Zeile ab der unteren Schicht: { $rows }.
nine_button_cell = { $cell }: { $state }
nine_cell_empty = leer
nine_cell_needs = braucht { $colour }
nine_cell_offered = zur Wahl
nine_cell_lit = markiert
nine_button_tricube = Langes Teil, Würfelchen { $cube }: { $colour }
nine_button_dicube = Kurzes Teil { $number }, Würfelchen { $cube }: { $colour }
nine_button_in_hand = { $piece }, in der Hand
nine_button_in_cube = { $piece }, im Würfel
nine_button_in_tray = { $piece }, in der Ablage

nine_sheet_stickers = Aufkleber
nine_sheet_stickers_about = { $size }. Leime 27 Würfelchen von 20 mm zu diesen Teilen zusammen und beklebe jede freie Fläche. Jeder Aufkleber ist ein Quadrat von { $millimetres } mm Seitenlänge.
nine_sheet_piece = Für { $piece }
nine_sheet_solution_about = Jede Schicht ist von oben gezeigt. Ein Balken verbindet die Würfelchen eines Teils; ein kleiner Pfeil zeigt, dass das Teil in der Schicht darüber oder darunter weitergeht.
nine_sheet_no_solution = Dieses Set hat keine Lösung.

nine_command_class = Name { $name }, Klasse { $class }
nine_command_position = mit dem langen Teil auf den Feldern { $cells }
nine_command_layers = Untere, mittlere und obere Schicht. Würfelchen mit demselben Kleinbuchstaben bilden ein Teil.
