box_picker = Forme mai mari, din mai multe cuburi
box_mine = Cutia mea
box_mine_empty = Introdu seturile pe care le ai și vezi ce poți construi
box_mine_about = { $count ->
    [one] { $count } set, { $side }×{ $side }
    [few] { $count } seturi, { $side }×{ $side }
   *[other] { $count } de seturi, { $side }×{ $side }
}
box_ready = Cutie gata făcută
box_ready_about = Șase seturi din care ies bare, un cub mare și o stea
box_picker_starts_like = Un cub care „începe precum” unul din comerț are alte piese, dar tot atâtea moduri de a începe și tot atâtea soluții.

box_broken = <b>O piesă trebuie corectată în „Editează”.</b> { $rule }
box_full = { $found ->
    [one] Ar fi { $found } piesă, iar într-o cutie încap cel mult { $most }.
    [few] Ar fi { $found } piese, iar într-o cutie încap cel mult { $most }.
   *[other] Ar fi { $found } de piese, iar într-o cutie încap cel mult { $most }.
}

box_goal = Acoperă forma cu piese
box_play_start = <b>Alege o piesă</b> pentru fața marcată sau apasă altă față. Trage ca să rotești forma.
box_play_next = <b>Alege o piesă</b> pentru fața marcată. Dacă se poate, se rotește singură ca să se potrivească.
box_play_fits = <b>Piesa { $piece } se potrivește.</b> Treci la altă față sau încearcă aici altă piesă.
box_play_against_frame = <b>Piesa { $piece } nu se potrivește cu rama.</b>
box_play_next_face = Altă față
box_play_explain = Vezi construcția
box_tray_page = { $first }–{ $last }
box_tray_pages = Piesele afișate
box_hint_waiting = Se caută un mod de a termina…
box_hint_doubtful = <b>Nu s-a găsit niciun mod de a termina din această poziție.</b>
box_hint_way_out = { $count ->
    [one] E de ajuns să schimbi { $count } piesă.
    [few] E de ajuns să schimbi { $count } piese.
   *[other] E de ajuns să schimbi { $count } de piese.
}
box_hint_put = Pune <b>piesa { $piece }</b> pe fața marcată, cum arată conturul.
box_key_face = alege o față
box_key_piece = alege o piesă și așaz-o
box_key_up_down_enter = ↑ ↓ Enter
box_key_next = următoarea față goală

box_shape = Formă
box_solve_title = Piesă cu piesă
box_solve_searching = Se caută un mod de a o construi…
box_solve_gave_up = <b>Căutarea a fost abandonată.</b> Nu a găsit un mod de a construi forma, dar nici nu a exclus că există.
box_solve_impossible = <b>Din aceste piese nu se poate face această formă.</b> { $reason }
box_solve_start = { $count ->
    [one] <b>Această formă cere { $count } piesă.</b>
    [few] <b>Această formă cere { $count } piese.</b> Fiecare se îmbină cu cele dinainte.
   *[other] <b>Această formă cere { $count } de piese.</b> Fiecare se îmbină cu cele dinainte.
}
box_solve_step = <b>Piesa { $piece }</b> ({ $set }) vine pe fața { $face }.
box_solve_step_flat = Urmează <b>piesa { $piece }</b> ({ $set }).
box_solve_done = { $spare ->
    [0] <b>Forma e gata,</b> cu toate piesele. Trage ca să o rotești.
    [one] <b>Forma e gata</b> și a rămas { $spare } piesă. Trage ca să o rotești.
    [few] <b>Forma e gata</b> și au rămas { $spare } piese. Trage ca să o rotești.
   *[other] <b>Forma e gata</b> și au rămas { $spare } de piese. Trage ca să o rotești.
}
box_gallery = Ce pot construi?
box_gallery_mixed = Cub din șase seturi
box_gallery_possible = Posibil
box_gallery_impossible = Imposibil
box_gallery_few_pieces = Prea puține piese
box_gallery_few_sets = Prea puține seturi
box_gallery_searching = Încă se caută…
box_gallery_unknown = Nu se știe

box_topic_faces = Fețe
box_topic_edges = Muchii
box_topic_corners = Colțuri
box_topic_counting = Numărare
box_learn_faces = { $plates ->
    [one] <b>Pe fiecare față pătrată vine o piesă,</b> pe oricare parte. Această formă are { $plates } față.
    [few] <b>Pe fiecare față pătrată vine o piesă,</b> pe oricare parte. Această formă are { $plates } fețe.
   *[other] <b>Pe fiecare față pătrată vine o piesă,</b> pe oricare parte. Această formă are { $plates } de fețe.
}
box_learn_edges = { $edges ->
    [one] <b>Pe fiecare muchie se îmbină două piese,</b> dinte în crestătură. Deci sunt { $plates } × 4 : 2 = { $edges } muchie.
    [few] <b>Pe fiecare muchie se îmbină două piese,</b> dinte în crestătură. Deci sunt { $plates } × 4 : 2 = { $edges } muchii.
   *[other] <b>Pe fiecare muchie se îmbină două piese,</b> dinte în crestătură. Deci sunt { $plates } × 4 : 2 = { $edges } de muchii.
}
box_learn_corners = { $corners ->
    [one] <b>Într-un colț se întâlnesc între trei și șase piese, iar una îl umple.</b> Această formă are { $corners } colț.
    [few] <b>Într-un colț se întâlnesc între trei și șase piese, iar una îl umple.</b> Această formă are { $corners } colțuri.
   *[other] <b>Într-un colț se întâlnesc între trei și șase piese, iar una îl umple.</b> Această formă are { $corners } de colțuri.
}
box_learn_too_few = { $plates ->
    [one] <b>Trebuie { $plates } piesă, ale căror celule de colț să fie { $corners } în total.</b> Cutia are prea puține piese: { $pieces }.
    [few] <b>Trebuie { $plates } piese, ale căror celule de colț să fie { $corners } în total.</b> Cutia are prea puține piese: { $pieces }.
   *[other] <b>Trebuie { $plates } de piese, ale căror celule de colț să fie { $corners } în total.</b> Cutia are prea puține piese: { $pieces }.
}
box_learn_may_work = { $corners ->
    [one] <b>Trebuie exact { $corners } celulă de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci ar putea merge.
    [few] <b>Trebuie exact { $corners } celule de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci ar putea merge.
   *[other] <b>Trebuie exact { $corners } de celule de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci ar putea merge.
}
box_learn_ruled_out = { $corners ->
    [one] <b>Trebuie exact { $corners } celulă de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci nu se poate.
    [few] <b>Trebuie exact { $corners } celule de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci nu se poate.
   *[other] <b>Trebuie exact { $corners } de celule de colț.</b> Oricare { $plates } dintre aceste piese au între { $least } și { $most }, deci nu se poate.
}

box_sets = Seturi
box_add = Pune în cutia mea
box_kept = Păstrată în acest browser
box_not_kept = Acest browser nu o va păstra
box_add_set = Adaugă un set
box_more = Mai multe
box_all_sets = Toate seturile
box_remove_set = Șterge setul
box_set_name = Nume
box_set_hue = Spumă
box_edit_cube = { $count ->
    [0] <b>Acest set nu formează singur un cub,</b> deși numărul de celule e corect. Verifică-i contururile.
    [one] <b>Acest set dă un cub într-un singur mod.</b> „Rezolvă” arată ce poți construi din toate seturile.
    [few] <b>Acest set formează un cub în { $count } moduri.</b> „Rezolvă” arată ce poți construi din toate seturile.
   *[other] <b>Acest set formează un cub în { $count } de moduri.</b> „Rezolvă” arată ce poți construi din toate seturile.
}
box_edit_loose = { $count ->
    [one] <b>Acest set are { $count } piesă.</b> Apasă o celulă de pe contur ca s-o umpli sau s-o golești.
    [few] <b>Acest set are { $count } piese.</b> Apasă o celulă de pe contur ca s-o umpli sau s-o golești.
   *[other] <b>Acest set are { $count } de piese.</b> Apasă o celulă de pe contur ca s-o umpli sau s-o golești.
}
box_tool = Ce face o apăsare
box_tool_add = Pune cuburi
box_tool_remove = Scoate cuburi
box_edit_possible = <b>Din aceste piese se poate face această formă.</b>
box_edit_press_to_add = Apasă o față ca să pui un cub pe ea.
box_edit_press_to_remove = Apasă un cub ca să-l scoți.
box_shape_pinched = Două părți ale formei s-ar atinge doar pe o muchie sau într-un colț, iar acolo piesele nu se pot îmbina.
box_shape_apart = Forma s-ar rupe în două.
box_shape_hollow = Ar rămâne un gol închis în interiorul formei.
box_shape_last_cube = O formă are nevoie de cel puțin un cub.
box_key_add = pune un cub
box_key_remove = scoate-l
box_cut_about = Piese noi, tăiate din această formă și amestecate. Niciuna nu rămâne în plus.
box_other_size = Deschide cutia mea cu piese de această mărime

box_describe_shape = { $plates ->
    [one] { $name }, cu { $plates } față.
    [few] { $name }, cu { $plates } fețe.
   *[other] { $name }, cu { $plates } de fețe.
}
box_chosen_face = Marcată: fața { $face } a cubului de la { $cube }.
box_chosen_place = Locul marcat: rândul { $row }, coloana { $column }.
box_describe_piece = Aici e piesa { $piece }. { $rim }.
box_button_placed = Piesa { $piece }, pe formă. { $rim }

box_sheet_steps = Instrucțiuni
box_sheet_steps_about = Pune piesele în această ordine. Fiecare e arătată așa cum stă, văzută din aceeași parte ca forma de alături.
box_sheet_step = Pasul { $step }
box_sheet_pieces = Piese numerotate
box_sheet_pieces_about = Găsește fiecare piesă și scrie-i numărul pe ea cu creionul.
box_sheet_templates_about = Decupează-le dintr-o placă groasă de { $thickness } mm, de exemplu din spumă.
