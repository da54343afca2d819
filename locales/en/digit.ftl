# The digit cube: its names, a riddle in sentences, and what a count finds.

## Faces and digits. A face keeps the name that it has at the start.

digit_face = { $face ->
    [back] back
    [left] left
    [right] right
    [top] top
    [bottom] bottom
   *[front] front
}
digit_digit = { $digit ->
    [8] an { $digit }
   *[other] a { $digit }
}
# $digit is such as "a 4". $turns counts quarter turns clockwise.
digit_mark = { $turns ->
    [1] { $digit } with its top to the right
    [2] { $digit } upside down
    [3] { $digit } with its top to the left
   *[0] { $digit }
}
digit_face_written = The { $face } face: { $mark }
digit_face_blank = The { $face } face: blank

## Numbers in words

# It goes with "digit" and with "number". $last is the last digit, or 0 in the teens.
digit_ordinal = { $number ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
   *[other] { $last ->
        [1] { $number }st
        [2] { $number }nd
        [3] { $number }rd
       *[other] { $number }th
    }
}
digit_spelled = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
   *[other] { $count }
}

## Twists. Each is named for where the face in front goes.

digit_twist = { $twist ->
    [left] Left twist
    [right] Right twist
    [top] Top twist
   *[bottom] Bottom twist
}
# $spelled is $count in words.
digit_twists = { $twist ->
    [left] { $count ->
        [one] a left twist
       *[other] { $spelled } left twists
    }
    [right] { $count ->
        [one] a right twist
       *[other] { $spelled } right twists
    }
    [top] { $count ->
        [one] a top twist
       *[other] { $spelled } top twists
    }
   *[bottom] { $count ->
        [one] a bottom twist
       *[other] { $spelled } bottom twists
    }
}
digit_no_twist = no twist
# Joins a list of twists.
digit_then = { $before } then { $next }

## Properties. Each is a label, and also follows "The number is".

digit_square = { $sense ->
    [not] not a square
   *[is] a square
}
digit_twice_square = { $sense ->
    [not] not twice a square
   *[is] twice a square
}
digit_cube_number = { $sense ->
    [not] not a cube number
   *[is] a cube number
}
digit_prime = { $sense ->
    [not] not a prime
   *[is] a prime
}
digit_triangular = { $sense ->
    [not] not a triangular number
   *[is] a triangular number
}
digit_palindrome = { $sense ->
    [not] not a palindrome
   *[is] a palindrome
}
digit_multiple_of = { $sense ->
    [not] not a multiple of { $number }
   *[is] a multiple of { $number }
}
digit_equal_to = { $sense ->
    [not] not equal to { $number }
   *[is] equal to { $number }
}
digit_any_number = { $sense ->
    [not] not any number
   *[is] any number
}
# In a menu, with a field for the number beside it.
digit_menu_multiple_of = a multiple of
digit_menu_equal_to = equal to

## The riddle

digit_size = { $numbers ->
    [one] { $numbers } number
   *[other] { $numbers } numbers
} in { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
digit_preview = A digit riddle: { $size }

digit_rule_different = Each face has a different calculator digit, any way up.
digit_rule_different_six_is_nine = Each face has a different calculator digit (6 and 9 count as one), any way up.
digit_rule_repeats = Each face has a calculator digit, any way up. Digits may repeat.
digit_rule_repeats_six_is_nine = Each face has a calculator digit (6 and 9 count as one), any way up. Digits may repeat.
digit_rule_front = You read only the one in front.
digit_rule_sideways = No digit reads on its side, and no number has a leading 0.
digit_rule_zero_sideways = Only a 0 reads on its side, and no number has a leading 0.
digit_rule_names = A twist is named for where the face in front goes. Faces keep the names they start with.

# $twists, and $second to $sixth, are lists of twists.
digit_make_twists = Make { $twists }.
digit_end_with_twists = End with { $twists }.
digit_read_one = Read the digit in front.
digit_read_two = Read two digits, with { $twists } between them.
digit_read_evenly = Read { $digits } digits, with { $twists } between each and the next.
digit_read_three = Read three digits: one now, one after { $second } and one after { $third }.
digit_read_four = Read four digits: one now, one after { $second }, one after { $third } and one after { $fourth }.
digit_read_five = Read five digits: one now, one after { $second }, one after { $third }, one after { $fourth } and one after { $fifth }.
digit_read_six = Read six digits: one now, one after { $second }, one after { $third }, one after { $fourth }, one after { $fifth } and one after { $sixth }.
digit_number_is = The number is <b>{ $properties }</b>.
digit_question = <b>What is the number?</b>
digit_start_afresh = Start afresh: the cube may now be held in any way.
digit_go_home = Go home: hold the cube just as it was at the start.

digit_label_read = Read: { $properties }
digit_label_ask = Ask: { $properties }
digit_label_twist = Twist
digit_label_fresh = Fresh start
digit_label_home = Home: held as at the start

## Counts. $bound is "at_least" unless the count has finished.

digit_solutions = { $bound ->
    [at_least] { $count ->
        [one] At least { $count } solution
       *[other] At least { $count } solutions
    }
   *[exact] { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
}
digit_one_answer = { $bound ->
    [at_least] The only answer so far is { $value }.
   *[exact] The answer is unique: { $value }.
}
digit_several_answers = { $bound ->
    [at_least] The answer is not unique. It has at least { $count } values: { $values }.
   *[exact] The answer is not unique. It has { $count } values: { $values }.
}
digit_many_answers = { $bound ->
    [at_least] The answer is not unique. It has at least { $count } values: { $values }, …
   *[exact] The answer is not unique. It has { $count } values: { $values }, …
}

## The command

digit_command_heading = { $name }: { $size }
digit_command_numbers = Numbers:
digit_command_cube = Cube:
digit_command_cubes = Cubes:
digit_command_face = { $face }: { $mark }
digit_command_ways_up = Digits are as on a net, with the top and the bottom joined to the front.
digit_command_no_solution = No solution.
digit_command_out_of_time = Time ran out before any solution was found.
digit_command_found = { $bound ->
    [at_least] Found { $solutions }, before time ran out.
   *[exact] Found { $solutions }.
}
digit_command_searching = Searching
digit_command_progress = About { $percent }% searched: { $solutions }
