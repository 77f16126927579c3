## The tables of `seabattle bench` for other rules, and for the Admiral's memory

bench-international = Выстрелов на международный флот, где корабли могут касаться
bench-duels-by-rules = Победы строки над столбцом (правила: { $rules })
bench-salvo = Ходов на международный флот (выстрелов в залпе: { $shots })
bench-salvo-time = на залп
bench-going-first = Что даёт первый ход в игре залпами, когда играют два Адмирала
bench-first-wins = победы первого
bench-second-wins = победы второго
bench-draws = ничьи
bench-last-reply = { $salvo }, с ответным залпом
bench-memory = Выстрелов Адмирала в классических партиях с одним игроком, с шестой по десятую
bench-with-memory = с памятью
bench-without-memory = без памяти
bench-difference = разница
bench-three-fleets = Три флота, каждый раз сдвинут один корабль
bench-no-habit = Каждый раз новый случайный флот
