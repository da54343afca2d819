# What the nine-colour cube and Happy Cubes both say. Each is a cube built from loose pieces.

## Play

pieces_tools = The piece in hand
pieces_turn = Turn
# The names of keys, with spaces between them.
pieces_key_arrows_enter = Arrows Enter
pieces_can_finish = <b>This position can still be finished.</b>
pieces_cannot_finish = <b>This position cannot be finished.</b>

## Solve

pieces_loose = Pieces
pieces_explode = Pull apart
pieces_solutions = Solutions
pieces_details = Details

## Print

pieces_sheet_solution = Solution
pieces_sheet_solution_title = A solution: { $puzzle }
pieces_sheet_hidden = The answer stays hidden in a challenge.

## The command

pieces_command_heading = { $puzzle }: { $size }
pieces_command_no_solution = No solution.
# It follows a number, in a table.
pieces_command_solutions = solutions
