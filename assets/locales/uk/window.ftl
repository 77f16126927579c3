back = Назад
cancel = Скасувати
close = Закрити
copy = Копіювати
delete = Видалити
fewer = Менше: { $what }
more = Більше: { $what }

start-no-display = «Морському бою» ніде відкрити вікно: не задано ні DISPLAY, ні WAYLAND_DISPLAY. Підкоманди працюють і без екрана; див. seabattle --help.
start-no-renderer = «Морський бій» не зміг відкрити вікно жодним із двох способів. Треба перевірити, чи працює екран, і оновити драйвер відеокарти. Подробиці — у файлі { $log }
start-crashed = «Морський бій» зламався й мусить закритися. Твою гру збережено: запусти його знову й натисни «Продовжити». Подробиці — у файлі { $log }

menu-game = Гра
menu-edit = Зміни
menu-view = Вигляд
menu-sound = Звук
menu-help = Довідка
command-new-game = Нова гра…
command-open = Відкрити…
command-save = Зберегти
command-save-as = Зберегти як…
command-print = Друк…
command-hint = Підказка
command-resign = Здатися
command-home = На головну
command-quit = Вийти
command-undo = Скасувати
command-redo = Повторити
command-copy = Копіювати розстановку
command-paste = Вставити розстановку
command-zoom-in = Більший текст
command-zoom-out = Менший текст
command-zoom-reset = Звичайний розмір
command-how-to-play = Як грати
command-keys = Клавіші
command-about = Про гру
zoom-largest = Більший текст у цьому вікні не вміститься. Збільш вікно, і він підросте.
view-rings = Кружечки біля потоплених
animation-normal = Звичайна анімація
animation-fast = Швидка анімація
animation-off = Без анімації
theme-system = Тема як у системі
theme-paper = Зошит
theme-blueprint = Креслення
language-system = Мова як у системі
sound-mute = Без звуку
sound-volume = Гучність

files-open = Відкрити гру
files-save = Зберегти гру
files-kind = Ігри «Морського бою»
files-saved = Збережено: { $path }
files-name = Назва файлу або шлях
files-up = Вище
files-save-here = Зберегти тут
files-open-this = Відкрити
files-replace-question = Замінити файл?
files-exists = Файл { $path } уже є.
files-replace = Замінити

new-your-name = Твоє ім’я
new-rules = Правила
form-columns = Стовпці
form-rows = Рядки
form-spacing = Дотики
form-extra-shot = Ще постріл після влучання
form-announce-length = Називати довжину потопленого
form-letters = Літери:
form-letters-on-rows = Літери біля рядків
form-word = Слово з різних літер
form-word-example = БУРШТИНОВА

board-shots-of = { $who ->
        [cadet] Постріли Юнги
        [sailor] Постріли Матроса
        [captain] Постріли Капітана
        [admiral] Постріли Адмірала
        [opponent] Постріли суперника
        [first] Постріли гравця 1
        [second] Постріли гравця 2
       *[named] Сюди стріляє { $name }
    }

join = Увійти
join-host-title = Покликати суперника
join-host-text = Вибери правила й отримай запрошення. Обидва комп’ютери мають бути в одній домашній чи шкільній мережі.
join-host = Створити гру
join-title = У мене є запрошення
join-text = Набери або встав 20 літер і цифр, які бачить господар гри.
join-invitation = Запрошення
join-address = Адреса (необов’язково)
join-address-text = Адреса потрібна лише для VPN чи переспрямованого порту: ім’я або ім’я:порт.
join-connecting = З’єднуємося…
join-offer = { $name } пропонує такі правила
join-column-letters = Літери над стовпцями: { $letters }
join-row-letters = Літери біля рядків: { $letters }
join-accept = Прийняти
join-decline = Відмовитися
lobby-title = Твоє запрошення
lobby-text = Продиктуй або надішли його суперникові. Нехай вибере гру через мережу й уведе його.
lobby-address = Адреса цього комп’ютера: { $address }
lobby-other-address = Цей комп’ютер під’єднано до кількох мереж. Якщо гість не може увійти, вибери іншу адресу й передай нове запрошення.
lobby-waiting = Чекаємо гостя…
lobby-guest-reading = Гість уже тут і читає правила…
lobby-copied = Запрошення скопійовано.
apart-waiting = Чекаємо на інший комп’ютер; ходи не зникнуть. { $cause }
apart-host = Якщо гість не повернеться, передай йому нове запрошення:
apart-guest = Гра пробує з’єднатися. Якщо в господаря є нове запрошення, введи його:
apart-other-game = Це запрошення до іншої гри.

practice-rules = Правила…

print-title = Друк
print-blank = Чисті бланки
print-random = З випадковим флотом
print-edited = З моєю розстановкою
print-record = Ця гра
print-paper = Папір
print-language = Мова
print-per-page = Бланків на аркуші
print-pages = Сторінок
print-rules-line = Рядок правил
print-legend = Позначення
print-preview = Зразок першої сторінки
print-cell = Клітинка { $size } мм. { $note }
print-two-sheets = На гру потрібно два бланки.
print-page-each = Кожна сторінка — для одного гравця.
print-other-board = Твоя розстановка — для іншого поля чи флоту.
print-take-nearest = Узяти { $sheets }
print-print = Друкувати
print-save = Зберегти PDF…
print-opened = PDF відкрито в переглядачі; друкуй звідти. Файл: { $path }
print-no-viewer = Переглядач PDF не відкрився. Файл: { $path }
