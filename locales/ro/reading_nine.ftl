reading_nine_no_tricube = Lipsește piesa lungă. Adaugă o linie precum „tricube: straight 1 2 3”.
reading_nine_no_shape = piesa lungă trebuie să înceapă cu „straight” sau „bent”.
reading_nine_tricube_colours = piesei lungi îi trebuie 3 culori, dar are { $found }.
reading_nine_name_and_list = numele dă deja piesele scurte. Păstrează fie numele, fie lista.
reading_nine_not_a_dicube = „{ $word }” nu este o piesă scurtă. Scrie două caractere sau două cuvinte, ca în red{"-"}blue.
reading_nine_extra_dicube = „{ $word }” e a treisprezecea piesă scurtă. Un set are douăsprezece.
reading_nine_few_dicubes = { $found ->
    [one] lista se termină după { $found } piesă scurtă. Un set are douăsprezece.
    [few] lista se termină după { $found } piese scurte. Un set are douăsprezece.
   *[other] lista se termină după { $found } de piese scurte. Un set are douăsprezece.
}
reading_nine_colours = Un set are nouă culori, iar acesta are { $found }.
reading_nine_name_length = un nume are 6 caractere, iar acesta are { $found }.
reading_nine_name_character = caracterul { $position } din nume, „{ $found }”, nu dă două piese scurte care să se potrivească cu cele dinainte.
reading_nine_unknown_name = niciun set nu are acest nume.
