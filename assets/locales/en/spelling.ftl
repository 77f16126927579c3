### Spelling a call aloud, so that letters that sound alike are not mixed up.

spelled-cell = { $letter } for { $word }, { $number }

# Each line is a capital letter, a space, and the word for it. A letter that is not here goes unspelled.
spelling-alphabet =
    A Alpha
    B Bravo
    C Charlie
    D Delta
    E Echo
    F Foxtrot
    G Golf
    H Hotel
    I India
    J Juliet
    K Kilo
    L Lima
    M Mike
    N November
    O Oscar
    P Papa
    Q Quebec
    R Romeo
    S Sierra
    T Tango
    U Uniform
    V Victor
    W Whale
    X X-ray
    Y Yankee
    Z Zulu
    А Anna
    Б Boris
    В Vasily
    Г Grigory
    Ґ Gudzyk
    Д Dmitry
    Е Elena
    Ё Yolka
    Є Yevhen
    Ж Zhenya
    З Zoya
    И Ivan
    І India
    Ї Yizhak
    Й Yod
    К Konstantin
    Л Leonid
    М Mikhail
    Н Nikolai
    О Olga
    П Pavel
    Р Roman
    С Semyon
    Т Tatyana
    У Ulyana
    Ф Fyodor
    Х Khariton
    Ц Tsaplya
    Ч Chaika
    Ш Shura
    Щ Shchuka
    Ъ hard sign
    Ы Yery
    Ь soft sign
    Э Echo
    Ю Yuri
    Я Yakov
