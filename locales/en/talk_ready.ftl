# The talks that come with the app, and the headings of their scenes.

talk_lesson = Cracking Instant Insanity
talk_lesson_about = A 50-minute lesson: a race, the graph method step by step, and a set that cannot be solved
talk_simoson = A Greater Tantalizer
talk_simoson_about = Simoson’s talk, in about 25 minutes: from four cubes to six octahedra
talk_tour = Three more cubes
talk_tour_about = A short tour of the other three papers: nine colours, Happy Cubes and the digit cube

scene_race = Who can stack them first?
scene_guess = Why not just guess?
scene_graph = Opposite faces make a graph
scene_components = Find two components
scene_arrows = Give every cycle a direction
scene_stack = Follow the arrows
scene_impossible = Can this set be solved?
scene_proof = A failed search is not a proof
scene_history = If there is time: who found the method?
scene_census = If there is time: how many games are there?
scene_cubes = Four cubes, four colours
scene_cubes_solved = The graph solves the cubes
scene_octahedra = Six octahedra, six colours
scene_octahedra_graph = The same idea, with a bigger graph
scene_map_fails = A map that fails
scene_map_twists = A map that nearly works
scene_map_stacks = The one that stacks
scene_nine = Nine colours on every face
scene_nine_parity = Where can the long piece lie?
scene_nine_solved = The nine colours, piece by piece
scene_happy = Six pieces make a Happy Cube
scene_happy_solved = The pieces fold up
scene_happy_study = Which cube is harder?
scene_digit = A riddle about a cube of digits
scene_digit_turned = Digits upside down
scene_digit_solved = The riddle, worked through
