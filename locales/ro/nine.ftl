nine_size_straight = 13 piese, cea lungă dreaptă
nine_size_bent = 13 piese, cea lungă îndoită
nine_numbered_colour = { $hue } ({ $symbol })
nine_tricube = piesa lungă { $symbols }
nine_dicube = piesa scurtă { $symbols }
nine_cell = { $layer ->
    [0] stratul de jos, rândul { $row }, coloana { $column }
    [1] stratul din mijloc, rândul { $row }, coloana { $column }
   *[2] stratul de sus, rândul { $row }, coloana { $column }
}
nine_layer = { $layer ->
    [0] Stratul de jos
    [1] Stratul mijlociu
   *[2] Stratul de sus
}
nine_summary_class = clasa { $class } din 148

nine_broken = <b>Încă nu e un set.</b> { $rule }
nine_rule_repeated_colour = Nicio piesă nu poate repeta o culoare, dar { $piece } are { $colour } de mai multe ori.
nine_rule_repeated_dicube = Două piese scurte nu pot fi la fel, dar { $piece } apare de două ori.
nine_rule_two_uneven = Fiecare culoare trebuie să fie pe trei cubulețe, dar { $a } e pe { $a_cubes }, iar { $b } pe { $b_cubes }.
nine_rule_three_uneven = Fiecare culoare trebuie să fie pe trei cubulețe, dar { $a } e pe { $a_cubes }, { $b } pe { $b_cubes }, iar { $c } pe { $c_cubes }.
nine_rule_other = Fiecare cubuleț trebuie să aibă una dintre cele nouă culori.

nine_play_start = <b>Alege o piesă, apoi celulele ei.</b> Niciun strat al cubului, orizontal sau vertical, nu poate repeta o culoare.
nine_play_next = <b>Alege piesa următoare.</b> Un disc mic arată locul celui de-al treilea cubuleț al unei culori.
nine_play_first_cell = Alege o celulă pentru <b>{ $colour }</b>. Punctele arată celulele permise.
nine_play_next_cell = Alege o celulă vecină pentru <b>{ $colour }</b>. Sau rotește piesa și așaz-o.
nine_play_no_legal_cell = Alege o celulă pentru <b>{ $colour }</b>. Niciun loc rămas nu e permis.
nine_play_no_room = Nu e loc pentru <b>{ $piece }</b>. Scoate altă piesă.
nine_play_no_room_there = Acolo nu încape. Alege altă celulă.
nine_play_repeat = Două cubulețe cu <b>{ $colour }</b> sunt în același plan. Alege unul ca să-i scoți piesa.
nine_play_solved = { $moves ->
    [one] <b>Rezolvat din { $moves } mutare!</b> Fiecare față are toate cele nouă culori.
    [few] <b>Rezolvat din { $moves } mutări!</b> Fiecare față are toate cele nouă culori.
   *[other] <b>Rezolvat din { $moves } de mutări!</b> Fiecare față are toate cele nouă culori.
}
nine_play_place = Așază
nine_play_explain = Vezi celelalte

nine_hint_waiting = Se caută printre soluții…
nine_hint_impossible = <b>Acest set e imposibil.</b> Nicio mutare nu-l rezolvă.
nine_hint_how_many = { $count ->
    [one] Trebuie să scoți cel puțin { $count } piesă.
    [few] Trebuie să scoți cel puțin { $count } piese.
   *[other] Trebuie să scoți cel puțin { $count } de piese.
}
nine_hint_take_out = Scoate <b>{ $piece }</b>.
nine_hint_put = Pune <b>{ $piece }</b> în celulele evidențiate, cu { $colour } în { $cell }.

nine_key_next = ia piesa următoare
nine_key_pick = alege o celulă
nine_key_turn = rotește piesa în jurul ei
nine_key_place = așaz-o
nine_key_escape = Esc
nine_key_put_back = pune-o la loc

nine_solve_waiting = Se caută…
nine_solve_none = <b>Nicio soluție.</b> Oricum ai colora și ai tăia cubul, nu obții aceste piese scurte.
nine_solve_start = Piesele se așază de jos în sus.
nine_solve_step = Așezăm <b>{ $piece }</b> cu { $colour } în { $cell }.
nine_solve_done = { $others ->
    [0] <b>Rezolvat.</b> Nicio mutare mică nu duce de aici la altă soluție.
    [one] <b>Rezolvat.</b> Mutând doar câteva piese odată, ajungi la încă o soluție.
    [few] <b>Rezolvat.</b> Mutând doar câteva piese odată, ajungi la încă { $others } soluții.
   *[other] <b>Rezolvat.</b> Mutând doar câteva piese odată, ajungi la încă { $others } de soluții.
}
nine_transformations = Mutări mici spre altă soluție
nine_swap = Schimbă { $these } cu { $those } pentru soluția { $number }
nine_slide = Mută un strat pentru soluția { $number }
nine_graph = Graful culorilor
nine_graph_key = Fiecare linie unește două culori ale aceleiași piese. Liniile întrerupte sunt piesa lungă.

nine_solve_title = Fiecare față are toate cele nouă culori
nine_solution_about = { $place ->
    [corner] <b>Soluția { $number }:</b> piesa lungă se termină într-un colț, iar în mijloc se ascunde { $buried }.
    [centre] <b>Soluția { $number }:</b> piesa lungă trece prin centru, iar acolo se ascunde { $buried }.
   *[edge] <b>Soluția { $number }:</b> piesa lungă stă la o muchie, iar în mijloc se ascunde { $buried }.
}
nine_details = Filtre și detalii
nine_paper_set = În articolul lui Farhi, acest set e din clasa { $class } și se numește „{ $name }”.
nine_paper_solution = Codul acestei soluții este { $code }.
nine_list_filtered = { $count ->
    [one] { $listed } din { $count } soluție
    [few] { $listed } din { $count } soluții
   *[other] { $listed } din { $count } de soluții
}
nine_list_joined = Ajungi aici prin mutări mici.
nine_filter_place = Unde stă piesa lungă
nine_filter_all = Oriunde
nine_filter_corner = Colț
nine_filter_edge = Muchie
nine_filter_centre = Centru
nine_filter_identifier = Cod
nine_filter_identifier_about = Codul e culoarea ascunsă, urmată de cele două aflate doar pe muchii.
nine_filter_joined = La câteva mutări

nine_edit_valid = <b>Setul respectă regulile.</b> Alege o culoare, apoi un cubuleț de colorat.
nine_edit_paint = Colorează
nine_edit_shape = Piesa lungă
nine_edit_straight = Dreaptă
nine_edit_bent = Îndoită
nine_edit_name = Numele la Farhi
nine_generate_about = Un set dintr-o clasă care are soluție, cu piesa lungă dreaptă sau îndoită.

nine_refused_no_cube = acest cubuleț nu există
nine_refused_name_length = un nume are 6 caractere, iar acesta are { $found }
nine_refused_name_character = caracterul { $position } din nume, „{ $found }”, nu dă două piese scurte care să se potrivească cu cele dinainte
nine_refused_name = niciun set nu are acest nume

nine_describe_graph = Graful culorilor pentru { $pieces }.
nine_describe_cube = Cubul, rând cu rând, de la stratul de jos: { $rows }.
nine_button_cell = { $cell }: { $state }
nine_cell_empty = goală
nine_cell_needs = cere { $colour }
nine_cell_offered = propusă
nine_cell_lit = evidențiată
nine_button_tricube = Piesa lungă, cubulețul { $cube }: { $colour }
nine_button_dicube = Piesa scurtă { $number }, cubulețul { $cube }: { $colour }
nine_button_in_hand = { $piece }, în mână
nine_button_in_cube = { $piece }, în cub
nine_button_in_tray = { $piece }, în tavă

nine_sheet_stickers = Abțibilduri
nine_sheet_stickers_about = { $size }. Lipește 27 de cubulețe de 20 mm ca să obții aceste piese și pune un abțibild pe fiecare față liberă. Fiecare abțibild e un pătrat cu latura de { $millimetres } mm.
nine_sheet_piece = Pentru { $piece }
nine_sheet_solution_about = Fiecare strat e văzut de sus. O bară unește cubulețele aceleiași piese; o săgeată mică arată că piesa continuă în stratul de deasupra sau de dedesubt.
nine_sheet_no_solution = Acest set nu are soluție.

nine_command_class = Nume { $name }, clasa { $class }
nine_command_position = cu piesa lungă în celulele { $cells }
nine_command_layers = Straturile de jos, din mijloc și de sus. Cubulețele cu aceeași literă mică formează o piesă.
