# Why a text is not a digit riddle. Messages in lower case follow "Line 3: ".
# The words that they ask for are keywords of the format, and stay in English.

reading_digit_not_a_start = “{ $word }” is not a way to start a line. Write read, ask, twist, fresh, home, title:, six-nine:, zero: or repeats:.
reading_digit_not_a_twist = “{ $word }” is not a twist. Write left, right, top or bottom.
reading_digit_not_a_step = “{ $word }” is not a step. Write look, left, right, top or bottom.
reading_digit_not_a_property = “{ $word }” is not a property. Write square, twice-square, cube, prime, triangular, palindrome, multiple-of-7, equals-1568 or any, each perhaps after not-.
reading_digit_no_property = the property is missing. Write square, twice-square, cube, prime, triangular, palindrome, multiple-of-7, equals-1568 or any, each perhaps after not-.
reading_digit_not_a_setting = “{ $word }” is not a setting of this switch. Write { $on } or { $off }.
reading_digit_not_alone = “{ $keyword }” stands alone. Put “{ $word }” on a new line.
reading_digit_no_number = “{ $property }” needs a number from { $least } to { $most }, as in { $property }-7.
reading_digit_nothing_read = No number is read. Add a line such as “ask square: look left look”.
reading_digit_too_long = a script may have at most { $most } steps (looks, twists and fresh starts).
reading_digit_looks = a number needs 1 to { $most } looks, and this has { $found }.
reading_digit_too_many_properties = a number may have at most { $most } properties.
reading_digit_no_twist = a line of twists needs at least one twist.
reading_digit_other_rule = this line does not fit into the script.
