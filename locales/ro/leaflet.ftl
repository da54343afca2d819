leaflet_open = Montează
leaflet_step = Pasul { $number } din { $count }
leaflet_progress = Pașii de până acum
leaflet_waiting = Se caută o soluție
leaflet_none = Nu e nimic de construit
leaflet_done = Ai terminat construcția!
leaflet_finish = Gata
leaflet_print = Tipărește pașii
leaflet_sheet = Pași
leaflet_sheet_about = Urmează pașii în ordine. În fiecare imagine, piesa nouă e conturată.
leaflet_so_far = Până acum

leaflet_find_block = { $solid ->
   *[other] Găsește blocul { $clues }
}
leaflet_clue_count = { $faces ->
    [0] <b>fără { $colour }</b>
    [1] cu <b>{ $colour } pe o față</b>
    [2] cu <b>{ $colour } pe două fețe</b>
    [3] cu <b>{ $colour } pe trei fețe</b>
    [4] cu <b>{ $colour } pe patru fețe</b>
    [few] cu <b>{ $colour } pe { $faces } fețe</b>
   *[other] cu <b>{ $colour } pe { $faces } de fețe</b>
}
leaflet_clue_opposite = cu <b>{ $one } și { $other } pe fețe opuse</b>
leaflet_find_any = Ia orice { $solid }
leaflet_find_last = { $solid ->
   *[other] Ia ultimul bloc
}
leaflet_hold = Ține blocul cu { $faces }.
leaflet_lookalike = Dacă nu poate fi ținut așa, încearcă altul care îi seamănă.
leaflet_put_first = Așază-l pe masă.
leaflet_put_on_top = Pune-l deasupra.
leaflet_tower_done = Privește turnul de jur împrejur: niciuna dintre cele { $sides } laturi nu repetă o culoare.
leaflet_mirror = Mai întâi, o întrebare
leaflet_mirror_why = Unele seturi sunt imaginea în oglindă a setului nostru. Răspunsul tău arată pe care îl ai.
leaflet_mirror_colour = <b>Ce culoare e { $place }?</b>
leaflet_mirror_count = <b>Câte { $solids } din setul tău pot fi ținute așa?</b>
leaflet_mirror_neither = Niciuna: introduc setul meu

leaflet_find_short = Găsește piesa scurtă cu { $colours }
leaflet_find_long = Ia piesa lungă, cu { $colours }
leaflet_nine_place = { $place ->
    [0] în stânga spate
    [1] la mijloc în spate
    [2] în dreapta spate
    [3] la mijloc în stânga
    [4] în centru
    [5] la mijloc în dreapta
    [6] în stânga față
    [7] la mijloc în față
   *[8] în dreapta față
}
leaflet_nine_layer = { $layer ->
    [0] în stratul de jos
    [1] în stratul din mijloc
   *[2] în stratul de sus
}
leaflet_nine_cube = <b>{ $colour }</b> { $place } ({ $layer })
leaflet_nine_flat = Așaz-o culcată { $layer }, cu { $each }.
leaflet_nine_upright = Așaz-o vertical { $place }, cu { $each }.
leaflet_nine_bent = Așaz-o vertical, cu { $each }.
leaflet_nine_done = Fiecare față a cubului arată toate cele nouă culori.

leaflet_find_foam = { $corners ->
    [0] Găsește această piesă, <b>fără colțuri</b>
    [one] Găsește această piesă, cu <b>un colț</b>
    [few] Găsește această piesă, cu <b>{ $corners } colțuri</b>
   *[other] Găsește această piesă, cu <b>{ $corners } de colțuri</b>
}
leaflet_find_foam_of = { $corners ->
    [0] <b>{ $set }</b>: găsește această piesă, <b>fără colțuri</b>
    [one] <b>{ $set }</b>: găsește această piesă, cu <b>un colț</b>
    [few] <b>{ $set }</b>: găsește această piesă, cu <b>{ $corners } colțuri</b>
   *[other] <b>{ $set }</b>: găsește această piesă, cu <b>{ $corners } de colțuri</b>
}
leaflet_foam_turn = Rotește sau întoarce piesa până arată ca în imagine.
leaflet_foam_bottom = Așaz-o <b>culcată pe masă</b>, cu marginea de sus în partea opusă ție.
leaflet_foam_top = Înclină-i marginea de sus în direcția opusă ție și apas-o la locul ei, <b>orizontal</b>.
leaflet_foam_back = Așaz-o vertical <b>în spate</b>, cu această parte spre tine.
leaflet_foam_front = Așaz-o vertical <b>în față</b>, cu această parte spre tine.
leaflet_foam_facing_you = Așaz-o vertical, cu această parte <b>spre tine</b>.
leaflet_foam_left = Așaz-o vertical <b>în stânga</b>, cu această parte spre dreapta.
leaflet_foam_right = Așaz-o vertical <b>în dreapta</b>, cu această parte spre dreapta.
leaflet_foam_facing_right = Așaz-o vertical, cu această parte <b>spre dreapta</b>.
leaflet_foam_joint = Marginea ei { $edge ->
    [left] din stânga
    [right] din dreapta
    [bottom] de jos
    [top] de sus
    [back] din spate
   *[front] din față
} se îmbină cu marginea { $other ->
    [left] din stânga
    [right] din dreapta
    [bottom] de jos
    [top] de sus
    [back] din spate
   *[front] din față
} a piesei de la pasul { $step }.
leaflet_lay_frame = <b>Pune rama pe masă</b> exact ca în imagine.
leaflet_foam_in_row = Așaz-o pe <b>rândul { $row }, coloana { $column }</b>.
leaflet_foam_done = Fiecare dinte stă într-o crestătură.

leaflet_take_blank = Ia un cub nescris și ține-l cu o față spre tine.
leaflet_write = Scrie <b>{ $mark }</b>
leaflet_write_front = Scrie pe fața dinspre tine, cu linii drepte, ca în imagine.
leaflet_twist_left = Rotește cubul ca fața dinspre tine să ajungă <b>în stânga</b>.
leaflet_twist_right = Rotește cubul ca fața dinspre tine să ajungă <b>în dreapta</b>.
leaflet_twist_top = Rostogolește cubul ca fața dinspre tine să ajungă <b>sus</b>.
leaflet_twist_bottom = Rostogolește cubul ca fața dinspre tine să ajungă <b>jos</b>.
leaflet_digit_done = Acum îl ții ca la începutul enigmei.
