## Why a pasted layout is refused

layout-grid-letters = в сетке буквы { $letters }, а на этом поле — { $own }: выбери те же буквы
layout-grid-labels = подписи в строке { $line } не подходят к строкам и столбцам поля
layout-grid-edges = вместо воды здесь пробелы, и не видно, где начинается поле: добавь рамку или буквы с цифрами
layout-grid-signs = эти знаки можно прочитать как два разных флота: оставь один знак для кораблей и один для воды
layout-several-fleets = здесь больше одного флота: оставь один
layout-no-lengths = непонятно, какой длины каждый корабль: напиши длину рядом с ним
layout-no-direction = не сказано, в какую сторону идёт корабль из клетки { $cell }
layout-past-edge = корабль из клетки { $cell } выходит за край поля
layout-only-numbers = по двум числам не понять, где строка, а где столбец: запиши клетки так: { $example }
layout-too-much-text = здесь слишком много похожего на сетку: оставь только расстановку

## While `rate` plays its games

progress-rating = Идут партии
