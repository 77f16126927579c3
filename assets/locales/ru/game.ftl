## General

app-name = Морской бой
decimal-sign = ,

## Ships, shots and boards

answer-miss = мимо
answer-hit = ранил
answer-sunk = потопил
answer-sunk-length = потопил ({ $length })
ship-kind = { $length ->
        [1] однопалубный
        [2] двухпалубный
        [3] трёхпалубный
        [4] четырёхпалубный
        [5] пятипалубный
       *[other] шестипалубный
    } корабль
board-my-ships = Мои корабли
board-my-shots = Мои выстрелы
board-ships-of = Корабли: { $name }
moves-title = Ходы
legend-miss = мимо
legend-hit = ранил или потопил
legend-ring = рядом с потопленным: пусто

## Players

level-cadet = Юнга
level-sailor = Матрос
level-captain = Капитан
level-admiral = Адмирал
player-number = Игрок { $number }
player-you = Вы
player-opponent = Соперник
mode-practice = Тренировка
title-on-paper = { $players }, на бумаге
title-network = { $players }, по сети

## Rules

spacing-never = корабли не касаются
spacing-corners = можно касаться углами
spacing-any = корабли могут касаться
lettering-russian = Русские: А Б В
lettering-latin = Латинские: A B C
lettering-ukrainian = Украинские: Е Є Ж
lettering-word = Своё слово
preset-classic = Классика
preset-extra-shot = Классика с доп. выстрелом
preset-quick = Быстрая
preset-international = Международная
preset-german = Немецкая
preset-custom = Свои правила
rules-fleet = флот { $lengths }
rules-one-shot = один выстрел за ход
rules-extra-shot = попал — стреляй ещё
rules-length-told = длину потопленного называют

## How a game stands

stage-placing = Расстановка кораблей
stage-battle = { $moves } { $moves ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }, очередь: { $name }
result-winner = Победитель: { $name }
result-disputed = Партия спорная
result-void = Партия не засчитана
ending-sunk = Флот потоплен за { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
ending-resigned = Белый флаг: { $name }
ending-void = Флот расставлен не по правилам. Начните заново.
ending-disputed = Записи партии на двух компьютерах расходятся.
ending-caught = Ответ соперника на ходу { $number } невозможен ни при какой расстановке.
score = { $shots } { $shots ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }, в цель { $hits }, точность { $accuracy }
verdict-not-revealed = Соперник не показал свой флот, поэтому его ответы не проверены.
verdict-verified = Проверено: флот расставлен по правилам, все ответы верны.
verdict-other-fleet = Показан не тот флот, который был заявлен до первого выстрела.
verdict-illegal = Флот расставлен не по правилам: { $cause }.
verdict-false-answer = Неверный ответ на ходу { $number }: { $cell } — «{ $truth }», а не «{ $said }».

## Printed sheets

sheet-name = Имя:
sheet-opponent = Соперник:
sheet-player-game = Игрок { $player }, партия { $game }:
sheet-page-count = страниц должно быть от 1 до { $most }
sheet-too-small = клетки выйдут слишком мелкими; ближайший вариант — { $fits } { $fits ->
        [one] бланк
        [few] бланка
       *[many] бланков
    } на странице
sheet-pdf-failed = не удалось составить PDF ({ $detail })
