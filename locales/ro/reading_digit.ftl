reading_digit_not_a_start = o linie nu poate începe cu „{ $word }”. Scrie read, ask, twist, fresh, home, title:, six{"-"}nine:, zero: sau repeats:.
reading_digit_not_a_twist = „{ $word }” nu este o răsucire. Scrie left, right, top sau bottom.
reading_digit_not_a_step = „{ $word }” nu este un pas. Scrie look, left, right, top sau bottom.
reading_digit_not_a_property = „{ $word }” nu este o proprietate. Scrie square, twice{"-"}square, cube, prime, triangular, palindrome, multiple{"-"}of-7, equals-1568 sau any, eventual cu not- în față.
reading_digit_no_property = lipsește proprietatea. Scrie square, twice{"-"}square, cube, prime, triangular, palindrome, multiple{"-"}of-7, equals-1568 sau any, eventual cu not- în față.
reading_digit_not_a_setting = „{ $word }” nu este o valoare a acestei opțiuni. Scrie { $on } sau { $off }.
reading_digit_not_alone = „{ $keyword }” stă singur pe linie. Pune „{ $word }” pe o linie nouă.
reading_digit_no_number = „{ $property }” cere un număr de la { $least } la { $most }, ca în { $property }-7.
reading_digit_nothing_read = Nu se citește niciun număr. Adaugă o linie precum „ask square: look left look”.
reading_digit_too_long = { $most ->
    [one] un scenariu poate avea cel mult { $most } pas (priviri, răsuciri și starturi noi).
    [few] un scenariu poate avea cel mult { $most } pași (priviri, răsuciri și starturi noi).
   *[other] un scenariu poate avea cel mult { $most } de pași (priviri, răsuciri și starturi noi).
}
reading_digit_looks = { $most ->
    [one] un număr cere între 1 și { $most } privire, iar acesta are { $found }.
    [few] un număr cere între 1 și { $most } priviri, iar acesta are { $found }.
   *[other] un număr cere între 1 și { $most } de priviri, iar acesta are { $found }.
}
reading_digit_too_many_properties = { $most ->
    [one] un număr poate avea cel mult { $most } proprietate.
    [few] un număr poate avea cel mult { $most } proprietăți.
   *[other] un număr poate avea cel mult { $most } de proprietăți.
}
reading_digit_no_twist = o linie de răsuciri trebuie să aibă cel puțin o răsucire.
reading_digit_other_rule = această linie nu se potrivește în scenariu.
