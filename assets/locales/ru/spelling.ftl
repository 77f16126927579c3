### Spelling a call aloud, so that letters that sound alike are not mixed up.

spelled-cell = { $letter } — { $word }, { $number }

# Each line is a capital letter, a space, and the word for it. A letter that is not here goes unspelled.
spelling-alphabet =
    А Анна
    Б Борис
    В Василий
    Г Григорий
    Ґ гэ с хвостиком
    Д Дмитрий
    Е Елена
    Ё ёлка
    Є украинское е
    Ж Женя
    З Зоя
    И Иван
    І и с точкой
    Ї и с двумя точками
    Й йод
    К Константин
    Л Леонид
    М Михаил
    Н Николай
    О Ольга
    П Павел
    Р Роман
    С Семён
    Т Татьяна
    У Ульяна
    Ф Фёдор
    Х Харитон
    Ц цапля
    Ч человек
    Ш Шура
    Щ щука
    Ъ твёрдый знак
    Ы как в слове «сыр»
    Ь мягкий знак
    Э эхо
    Ю Юрий
    Я Яков
    A Анна
    B Борис
    C цапля
    D Дмитрий
    E Елена
    F Фёдор
    G Григорий
    H Харитон
    I Иван
    J йот
    K Константин
    L Леонид
    M Михаил
    N Николай
    O Ольга
    P Павел
    Q ку
    R Роман
    S Семён
    T Татьяна
    U Ульяна
    V Виктор
    W дубль-вэ
    X икс
    Y игрек
    Z Зоя
