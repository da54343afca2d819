# The digit cube in Play and Solve, and on paper.
# $face, $one and $other name faces. $digit and $number are ordinals where they go with those nouns.

## Panels

digit_tab_cube = Cube
digit_tab_riddle = Riddle
digit_tab_solutions = Solutions
digit_tab_lesson = Lesson
digit_tab_steps = Steps
digit_tab_text = Text
digit_riddle_title = The riddle
digit_riddle_lines = The lines of the riddle
# It ends a list of a number's properties.
digit_more_properties = and { $count } more
# $face is such as "The top face: a 6".
digit_described = { $face }.

## Play

digit_play_turn = Turn
digit_play_erase = Erase
digit_play_home = Hold as at the start
digit_play_check = Check
digit_play_keypad = Write on the face in front
digit_play_twists = Twist the cube

digit_key_name_delete = Delete
digit_key_name_arrows = Arrows
digit_key_write = write
digit_key_turn = turn
digit_key_erase = erase
digit_key_twist = twist
digit_key_home = hold as at the start
digit_key_check = check

digit_play_start = <b>Write a digit</b> on the front face, or swipe to twist the cube.
digit_play_blank = The <b>{ $face } face</b> is blank. Write a digit on it, or twist the cube.
digit_play_upright = The <b>{ $face } face</b> reads <b>{ $digit }</b>.
digit_play_turned = The <b>{ $face } face</b> shows { $mark }, which reads <b>{ $digit }</b>.
digit_play_checking = Following the riddle with your cube…
digit_play_solved = <b>Solved!</b> Your cube fits every line.
digit_play_solved_with_answer = <b>Solved!</b> Your cube fits, and its answer is <b>{ $answer }</b>.

## Hints

digit_hint_waiting = Thinking…
digit_hint_unseen = The <b>{ $face } face</b> is never looked at, so it can stay blank.
digit_hint_way_up = The <b>{ $face } face</b> has the right digit, but the wrong way up.
digit_hint_other_digit = The <b>{ $face } face</b> needs another digit, if the others are to stay.
digit_hint_gives = The <b>{ $face } face</b> gives the { $digit } digit of the { $number } number.
digit_hint_both_ways = It is read both ways up, so it is not 3, 4 or 7.
digit_hint_write = Held like this, the { $face } face needs <b>{ $mark }</b>.
# Here $digit is such as "a 4".
digit_hint_bring = The { $face } face needs <b>{ $digit }</b>. Bring it to the front to see which way up.
digit_hint_erase = The { $face } face needs <b>nothing</b>.
digit_hint_fits = <b>You need no hint.</b> Press Check.
digit_hint_impossible = <b>No cube fits this riddle.</b> Learn shows where the last one is lost.
digit_hint_unknown = <b>No hint:</b> this riddle takes too long to search.

## The steps of a script, as it is run on a cube

digit_step_start = The cube is held as at the start.
digit_step_left = A <b>left twist</b> brings the { $face } face to the front.
digit_step_right = A <b>right twist</b> brings the { $face } face to the front.
digit_step_top = A <b>top twist</b> brings the { $face } face to the front.
digit_step_bottom = A <b>bottom twist</b> brings the { $face } face to the front.
digit_step_fresh = <b>A fresh start:</b> the { $face } face is now in front, and the { $top } face is on top.
digit_step_home = <b>Home:</b> the cube is held as at the start again.
digit_face_reads = The { $face } face reads <b>{ $digit }</b>.
digit_step_inverted = The { $face } face’s { $written } is upside down, so it reads <b>{ $digit }</b>.
digit_step_number = That makes <b>{ $number }</b>.
digit_step_number_is = That makes <b>{ $number }</b>, which is { $properties }.
# $sums is such as "89 × 89".
digit_step_number_worked = That makes <b>{ $number }</b>, which is { $properties }: { $sums }.

## Why a cube does not fit

digit_fault_at_look = <b>The { $digit } digit of the { $number } number fails.</b>
digit_fault_at_number = <b>The { $number } number fails.</b>
digit_fault_unseen = <b>The numbers fit, but the cube does not.</b>
digit_fault_blank = The { $face } face is blank.
digit_fault_leading_zero = A number cannot start with 0.
# Here $digit is such as "a 4".
digit_face_inverted = The { $face } face shows { $digit } upside down, which is no digit.
digit_face_sideways = The { $face } face shows { $digit } on its side, which cannot be read.
digit_fault_twice = The { $one } and { $other } faces both have { $digit }, and every face must be different.
digit_fault_six_and_nine = The { $one } and { $other } faces have a 6 and a 9, which count as one here, and every face must be different.
# $property is what the number is, such as "not a square".
digit_fault_must_be = { $number } is { $property }, and it must be.
digit_fault_must_not_be = { $number } is { $property }, and it must not be.
digit_fault_best_start = No fresh start gets further.

## Solve. $solutions is such as "At least 20 solutions".

digit_solve_title = Twist the cube, and read off each number
digit_counting = Counting…
digit_count_progress = Searched
digit_count_cancel = Cancel
digit_count_again = Count again
digit_solve_counting = Counting the solutions…
digit_solve_none = <b>No cube fits.</b> Learn shows where the last one is lost.
digit_solve_found = <b>{ $solutions }.</b>
digit_solve_stopped = <b>{ $solutions } when the count stopped.</b>
digit_solve_first = The first { $count }:
# $turns counts quarter turns.
digit_solve_face = { $turns ->
    [0] { $face }{ "\u00A0" }{ $digit }
    [2] { $face }{ "\u00A0" }{ $digit } upside down{ $digit ->
        [6] { " " }(like a 9)
        [9] { " " }(like a 6)
       *[other] { "" }
    }
   *[other] { $face }{ "\u00A0" }{ $digit } on its side
}

## Print

digit_print_blank = Blank net
digit_print_mine = My cube
digit_print_solution = Solution
digit_print_solution_title = A solution: { $name }
digit_print_how_to_hold = Start with the face marked “front” towards you, and its name upright.
digit_print_numbers = The numbers: { $numbers }.
digit_print_solve_first = Open Solve first, to find a solution.
digit_print_no_solution = This riddle has no solution.
