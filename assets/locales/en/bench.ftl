## The tables of `seabattle bench` for other rules, and for the Admiral's memory

bench-international = Shots to sink the International fleet, whose ships may touch
bench-duels-by-rules = Wins of the row against the column (rules: { $rules })
bench-salvo = Turns to sink the International fleet (shots in a salvo: { $shots })
bench-salvo-time = per salvo
bench-going-first = What going first is worth in Salvo, between two Admirals
bench-first-wins = first wins
bench-second-wins = second wins
bench-draws = draws
bench-last-reply = { $salvo }, with a last reply
bench-memory = The Admiral's shots in its sixth to tenth classic game against one player
bench-with-memory = with memory
bench-without-memory = without
bench-difference = difference
bench-three-fleets = Three fleets, one ship moved each time
bench-no-habit = A new random fleet each time
