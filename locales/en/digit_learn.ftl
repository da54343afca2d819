# The digit cube's lesson. $number is an ordinal, such as "second", where it goes with that noun.

## Parts

digit_learn_digits = Digits
digit_learn_digits_title = Digits upside down
digit_learn_runs = Runs
digit_learn_runs_title = Which faces, and which way up
digit_learn_cubes_left = Cubes left
digit_learn_cubes_left_title = How many cubes are left
digit_learn_claim = A claim
digit_learn_claim_title = Test a claim
digit_learn_withheld = The rest of the lesson opens when you have solved the riddle.

## Digits

digit_learn_guess = <b>Which digits survive a half turn?</b> Guess, then press a digit to turn it.
digit_learn_same = <b>0, 1, 2, 5 and 8 read the same upside down.</b>
digit_learn_swap = <b>6 and 9 swap.</b> So one face can give both.
digit_learn_unreadable = <b>3, 4 and 7 are no digit at all.</b> A face that is read both ways up cannot hold them.
digit_learn_sideways = <b>On its side no digit can be read.</b> So a face may be seen upright or upside down, and no other way.
digit_learn_zero_sideways = <b>On its side only a 0 can be read,</b> by this riddle’s rules.
# $mark is such as "a 6 upside down".
digit_learn_flipped = That is { $mark }. It reads <b>{ $digit }</b>.
digit_learn_flipped_unreadable = That is { $mark }, which is no digit.
digit_learn_turn_tile = Turn the { $digit }
digit_learn_tile_same = still { $digit }
digit_learn_tile_changed = now { $digit }
digit_learn_tile_unreadable = no digit

## Runs. $faces is a list of their names.

digit_learn_runs_key = Each arrow points to what is up at that look. Hollow ones are from earlier numbers.
digit_run_visits = The { $number } number visits the <b>{ $faces }</b>.
digit_run_visits_after_fresh = From one of 24 fresh starts, the { $number } number visits the <b>{ $faces }</b>.
digit_run_some_sideways = From this start, one of them is also seen on its side.
digit_run_some_inverted = Whichever faces are seen both ways up, they cannot be 3, 4 or 7.
digit_run_sideways = The { $face } is also seen on its side, so no digit can go there.
digit_run_only_zero = The { $face } is also seen on its side, so only a 0 can go there.
digit_run_inverted = Seen both ways up, the { $faces } cannot be 3, 4 or 7.
digit_run_face_twice = A face that comes twice gives the same digit twice.
digit_run_repeats_allowed = No face comes twice, but here two faces may have the same digit.
digit_run_no_repeat = No face comes twice, so no digit can.
digit_run_only_six_repeats = No face comes twice, so only a 6 or a 9 could repeat.

## Cubes left

digit_learn_cubes_left_key = Each extra digit in a count adds the same length to its bar.
digit_learn_bar = Number { $number } is { $properties }
digit_learn_left = { $count ->
    [one] The { $number } number leaves <b>{ $count } cube</b>.
   *[other] The { $number } number leaves <b>{ $count } cubes</b>.
}
digit_learn_none_left = So the riddle has no solution.
digit_learn_first_count = Faces that have not been looked at stay blank.
digit_learn_more_left = That is more, since a new face can be filled in several ways.
digit_learn_left_after_fresh = Each was tried from all 24 fresh starts.
digit_learn_as_many_left = That is as many as before.
digit_learn_fewer_left = The others cannot give this number too.
digit_learn_count_stopped = The count was stopped before the end.
digit_learn_too_many_cubes = There are too many to count.

## A claim

digit_claim_field = Numbers to test
digit_claim_empty = <b>Think you know some of the numbers?</b> Type them in order, to see whether any cube gives them.
digit_claim_not_a_number = <b>“{ $word }” is not one of the numbers.</b> Each has 1 to { $most } digits.
digit_claim_too_many = { $count ->
    [one] <b>Too many:</b> the riddle has { $count } number.
   *[other] <b>Too many:</b> the riddle has { $count } numbers.
}
digit_claim_undecided = <b>Too many fresh starts to try.</b> Test fewer numbers.
digit_claim_possible = <b>This cube gives those numbers.</b>
digit_claim_partial = The lines that follow may still rule it out.
# $digit is an ordinal.
digit_claim_at_digit = <b>{ $value } fails at its { $digit } digit.</b>
digit_claim_length = { $count ->
    [one] It must have { $count } digit.
   *[other] It must have { $count } digits.
}
# Here $digit is such as "a 4".
digit_claim_used = That look is at the { $face } face, but the { $other } face already has { $digit }.
digit_claim_shows = From here the { $face } face already shows { $digit }.
digit_claim_shows_inverted = From here the { $face } face already shows { $digit } upside down, which is no digit.
digit_claim_shows_sideways = From here the { $face } face already shows { $digit } on its side, which cannot be read.
