puzzle-easy = Лёгкая
puzzle-medium = Средняя
puzzle-hard = Трудная

## A puzzle that cannot be read or solved

puzzle-text-none = В этом тексте нет головоломки. Её строка выглядит так: . . ~ . o 2
puzzle-text-too-large = Текст длиннее { $limit } МиБ.
puzzle-text-at-line = Строка { $line }: { $fault }.
puzzle-text-unknown-sign = знака «{ $sign }» в головоломках нет; бывают только . ~ o < > ^ v #
puzzle-text-no-row-number = в конце строки должно стоять её число, а если его нет — знак ?
puzzle-text-row-length = клеток в этой строке { $found }, а в первой { $expected }
puzzle-text-no-column-numbers = после этой строки должны идти числа столбцов
puzzle-text-column-count = чисел под полем { $found }, а столбцов { $expected }
puzzle-text-number-too-large = число { $number } слишком велико: клеток в этом ряду всего { $cells }
puzzle-text-spare-fleet = этот флот не относится ни к одной головоломке
puzzle-no-solution = У этой головоломки нет решения. Проверь числа, открытые клетки и флот.
puzzle-row-sum = У этой головоломки нет решения: сумма чисел у строк — { $sum }, а клеток у флота — { $fleet }. Проверь числа и строку «fleet:».
puzzle-column-sum = У этой головоломки нет решения: сумма чисел у столбцов — { $sum }, а клеток у флота — { $fleet }. Проверь числа и строку «fleet:».
puzzle-several-solutions = У этой головоломки несколько решений. Может быть, пропущена открытая клетка.
puzzle-too-open = Эта головоломка слишком велика, или в ней слишком мало известно: решения не сосчитать. Добавь числа или открытые клетки.
puzzle-not-made = С таким полем и флотом настолько трудная головоломка не получилась. Выбери полегче или поменяй поле или флот.

## On paper

puzzle-page-heading = Найди спрятанный флот
puzzle-page-rules = Корабли прямые и не касаются друг друга даже углами. Число показывает, сколько клеток в строке или столбце занято кораблями. Несколько клеток уже открыто. Найденные корабли вычёркивай.
puzzle-page-number = № { $number }
puzzle-page-graded = № { $number } · { $difficulty }
puzzle-page-answers = Ответы
puzzle-legend-water = вода
puzzle-legend-single = корабль из одной клетки
puzzle-legend-end = конец корабля
puzzle-legend-middle = середина корабля

## The command line

cli-puzzle = Решать и составлять головоломки, считать их решения
cli-puzzle-solve = Вывести корабли каждой головоломки
cli-puzzle-count = Вывести число решений каждой головоломки
cli-puzzle-new = Составить новые головоломки: текстом или в PDF
cli-puzzle-file = Головоломки текстом или - для стандартного ввода
cli-puzzle-fleet = Длины кораблей; по умолчанию флот по размеру поля
cli-puzzle-difficulty = Какие рассуждения нужны для решения (easy)
cli-puzzle-how-many = Сколько головоломок составить (одну или на одну страницу)
cli-puzzle-seed = С тем же числом получатся те же головоломки
cli-puzzle-output = Записать PDF с ответами на отдельной странице
cli-puzzle-per-page = Головоломок на странице (4 или все, если их не больше 6)
cli-puzzle-numbered = Головоломка { $number }: { $cause }
cli-puzzle-unsolved = Не решено: { $unsolved } из { $all }.
bench-puzzle-new = Новая головоломка 10×10, медиана: { $difficulty }
bench-puzzle-count = Подсчёт решений головоломки 10×10 без открытых клеток, медиана
