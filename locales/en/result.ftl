# The card that a won game ends with. $time is such as 2:41.

result_solved = Solved!
result_won = You beat your friend!
result_drawn = A dead heat!
result_lost = Solved! Your friend stays ahead.
result_is_best = Personal best: { $time }, set in this game.
result_best = { $hints ->
        [0] Personal best: { $time }.
        [one] Personal best: { $time }, with { $hints } hint.
       *[other] Personal best: { $time }, with { $hints } hints.
    }

result_title = Result
result_time = time
result_moves = { $count ->
        [one] move
       *[other] moves
    }
result_hints = { $count ->
        [one] hint
       *[other] hints
    }
result_days = { $count ->
        [one] day running
       *[other] days running
    }
result_you = You
result_friend = Friend
result_ranking = Fewer hints win, then the quicker time.

result_next = Next puzzle
result_again = Play again
result_challenge = Challenge a friend to beat { $time }
result_challenge_back = Send back { $time } to beat
result_challenge_plain = Challenge a friend
result_invitation = I solved { $puzzle } in { $time }. Can you beat that?
result_invitation_plain = Can you solve { $puzzle }?
result_see_digit = See the riddle worked through
