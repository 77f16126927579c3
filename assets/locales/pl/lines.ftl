lines-cadet = { $line ->
       *[greeting-1] Cześć! Wiem już, gdzie armata ma przód!
        [greeting-2] Hura, gramy! Mam nową czapkę.
        [greeting-3] Zaklepuję drużynę pingwinów!
        [greeting-4] Mama pozwoliła na jedną grę. Albo trzy!
        [missed-1] Chlup! Ale za to jak chlapnęło!
        [missed-2] Ojej. To trzeba było celować?
        [missed-3] Czapka zjechała mi na oczy!
        [missed-4] Przepraszam, rybki, to niechcący!
        [missed-5] Trafiłem w morze. Liczy się?
        [missed-6] Ta kula jest śliska jak sopel.
        [missed-7] A psik! Oj, już poleciała.
        [missed-8] Plum! Mój ulubiony dźwięk.
        [hit-1] Trafiłem? Ja? Tak na serio?
        [hit-2] O! Tam był stateczek!
        [hit-3] Mamo, mamo, patrz, trafiłem!
        [hit-4] Bum! Aż sam podskoczyłem.
        [hit-5] Hura! Jak ja to zrobiłem?
        [hit-6] To mój szczęśliwy pompon!
        [sank-1] Cały statek! Opowiem babci.
        [sank-2] Gul, gul! Zabieram załogę na krę.
        [sank-3] Zatopiony! Czy są za to lody?
        [sank-4] Ojej, pompon mi tańczy z radości!
        [was-missed-1] Pudło! Hi, hi, te kropelki łaskoczą.
        [was-missed-2] Chlup! Ja też tak umiem.
        [was-missed-3] Pudło! Mogę już otworzyć oczy?
        [was-missed-4] Ale fontanna! Zrób tak jeszcze!
        [was-missed-5] Pudło! Ja tak mam bez przerwy.
        [was-missed-6] Tam jest tylko woda.
        [was-missed-7] Pudło! Ale mewy już nie śpią.
        [was-missed-8] Nie martw się, morze jest wielgachne!
        [was-hit-1] Aj! Aż mi pompon podskoczył!
        [was-hit-2] O rety! Gdzie moje wiaderko?
        [was-hit-3] Dziurka! Podmucham i przejdzie.
        [was-hit-4] Łał! Nauczysz mnie tak?
        [was-hit-5] Oj! Upuściłem drożdżówkę.
        [was-hit-6] Ale huknęło! Prosto w mój stateczek!
        [was-sunk-1] Gul, gul… Dobrze być pingwinem!
        [was-sunk-2] Zatopiony! Rybki mają nowy domek.
        [was-sunk-3] Pa, pa, stateczku! Pozdrów kraby!
        [was-sunk-4] No trudno, czas na kąpiel!
        [was-sunk-5] O! Teraz to łódź podwodna.
        [ring-1] Oj, to kółko! Ale ze mnie gapa.
        [ring-2] Zapomniałem: w kółkach jest pusto!
        [ring-3] Strzeliłem w kółko… Dopiero się uczę!
        [not-your-turn-1] Czekaj, teraz ja! Gdzie moja kula?
        [not-your-turn-2] Moja kolej, moja!
        [not-your-turn-3] Chwilka, zaplątałem się w szalik!
        [won-1] Wygrałem? O rety! Gramy jeszcze?
        [won-2] Po prostu miałem fart. Jeszcze raz?
        [won-3] Hura! Masz połowę moich lodów!
        [lost-1] Wygrywasz! Klaszczę skrzydełkami!
        [lost-2] Łał! Chcę grać tak jak ty.
        [lost-3] Ale było fajnie! Jeszcze, jeszcze!
        [resigned-1] No dobra! Chodźmy na lody.
        [resigned-2] Odpoczniemy i zagramy później!
    }

lines-sailor = { $line ->
       *[greeting-1] Ahoj! Zagramy?
        [greeting-2] Pokład lśni. Można grać!
        [greeting-3] Cześć! Tylko dojem śledzika.
        [greeting-4] Koszulka w paski jest. Cała naprzód!
        [missed-1] Pudło! Fala trąciła mnie w płetwę.
        [missed-2] A niech to flądra!
        [missed-3] Pudło. Przynajmniej kula się umyła.
        [missed-4] Zamyśliłem się o pierogach.
        [missed-5] To przez wiatr, słowo foki!
        [missed-6] Pusto! Jak w mojej misce po obiedzie.
        [missed-7] Mewa wrzasnęła mi do ucha!
        [missed-8] Plusk! Pójdę wypucować armatę.
        [hit-1] Mam! Wąsy nigdy się nie mylą!
        [hit-2] Trafiony! Zaśpiewam szantę!
        [hit-3] Bum! Oto siła owsianki.
        [hit-4] Oho! Bierze!
        [hit-5] Trafiony! Sam sobie zaklaszczę.
        [hit-6] W celu! Aż mi wstążki furkoczą!
        [sank-1] Zatopiony! Kucharzu, poproszę dokładkę!
        [sank-2] Bul, bul! Łapcie koło ratunkowe.
        [sank-3] Gotowe! Zawiążę węzeł na pamiątkę.
        [sank-4] Ale połów!
        [was-missed-1] Pudło! Dzięki, pokład już umyty.
        [was-missed-2] Plusk! Ale śledzie zmykają!
        [was-missed-3] Pudło! Właśnie chciałem wziąć prysznic.
        [was-missed-4] Woda! Słona, próbowałem.
        [was-missed-5] Pudło! Głowa do góry!
        [was-missed-6] Tam jest tylko zdziwiona meduza.
        [was-missed-7] Pudło! No i pranie zrobione.
        [was-missed-8] Plum! Zdarza się każdemu na morzu.
        [was-hit-1] Wszyscy na pokład! Przeciekamy!
        [was-hit-2] Hej, dopiero co to malowałem!
        [was-hit-3] Uch! Aż mi się paski poplątały!
        [was-hit-4] Celnie! Gdzie mój mop?
        [was-hit-5] Bum! I po moim kompocie.
        [was-hit-6] Co za strzał! Aż mi się wąsy skręciły!
        [was-sunk-1] Toniemy! Ratujcie pierogi!
        [was-sunk-2] Bul! Mniej pokładu do szorowania.
        [was-sunk-3] Ech, tam był mój ulubiony mop!
        [was-sunk-4] Poszedł na dno! Ale masz oko!
        [was-sunk-5] Zatopiony! Nurkuję po akordeon.
        [ring-1] A to klops, kółko! Tam jest pusto.
        [ring-2] Strzeliłem w kółko! Nie mów Kapitanowi.
        [ring-3] Zagapiłem się: w kółkach nie ma statków!
        [not-your-turn-1] Hola, hola! Teraz mój strzał.
        [not-your-turn-2] Chwileczkę, ładuję!
        [not-your-turn-3] Po kolei, jak w stołówce!
        [won-1] Wygrałem! Przybij płetwę!
        [won-2] Zwycięstwo! Stawiam wszystkim śledzie.
        [won-3] Uff, wygrałem! Jeszcze partyjka?
        [lost-1] Wygrywasz! Trzymaj moją czapkę!
        [lost-2] Co za bitwa! Chodź do naszej załogi.
        [lost-3] Przegrałem! Idę obierać ziemniaki.
        [resigned-1] Tak jest! Przerwa na obiad.
        [resigned-2] No to rzucamy kotwicę. Wracaj szybko!
    }

lines-captain = { $line ->
       *[greeting-1] Witaj na pokładzie!
        [greeting-2] Herbata gotowa, wąsy uczesane. Do boju!
        [greeting-3] Czterdzieści lat pływam i wciąż mam tremę.
        [greeting-4] Ehem! Pokaż, co potrafisz.
        [missed-1] Pudło. Zapisać w dzienniku.
        [missed-2] Do stu tysięcy meduz! Pusto.
        [missed-3] Hm. To była plama z herbaty na mapie.
        [missed-4] Ja tylko mierzyłem głębokość.
        [missed-5] Pudło. Pora przetrzeć lunetę.
        [missed-6] Pusto. To też warto wiedzieć.
        [missed-7] Zahaczyłem kłem o ster.
        [missed-8] Pudło. Czas na łyk herbaty.
        [hit-1] Stary mors, ale jary!
        [hit-2] Trafiony. Wszystko zgodnie z mapą.
        [hit-3] Ho, ho! Czuję statek wąsami!
        [hit-4] W celu! Patrz i ucz się, Kadecie.
        [hit-5] Trafiony. Należy mi się piernik.
        [hit-6] Aha! Warto było ślęczeć nad mapą.
        [sank-1] Zatopiony. Szalupy w dół, herbata czeka!
        [sank-2] Dzielny to był statek. Salutuję!
        [sank-3] Ho, ho! To trafi do dziennika.
        [sank-4] Na dno! Wydać załodze ręczniki.
        [was-missed-1] Pudło. Morze lubi cierpliwych.
        [was-missed-2] Woda. Nawet herbaty nie rozlałem.
        [was-missed-3] Pudło. Sam nieraz chybiałem.
        [was-missed-4] Plusk! Wieloryb przesyła ukłony.
        [was-missed-5] Pudło. Trzymaj kurs!
        [was-missed-6] Pusto. O jedną zagadkę mniej.
        [was-missed-7] Pudło. Raz, w sztormie… Ale to potem.
        [was-missed-8] Ho, ho! Jak orzeźwiająco!
        [was-hit-1] Sokole oko!
        [was-hit-2] Na moje kły, celnie!
        [was-hit-3] Do stu mew! Moja herbata!
        [was-hit-4] Przeciek! Spokój. Mówię: SPOKÓJ!
        [was-hit-5] Ehem! O mało nie zgubiłem czapki.
        [was-hit-6] Piękny strzał. Chwali się.
        [was-sunk-1] Zatopiony. Czapki z głów!
        [was-sunk-2] Na dno! Ale czajnik uratowany.
        [was-sunk-3] Sto sztormów przetrwał, a tu proszę!
        [was-sunk-4] Do stu tysięcy meduz! Czysta robota.
        [was-sunk-5] No cóż. Będzie co opowiadać wnukom.
        [ring-1] Ehem. To kółko. Mój błąd.
        [ring-2] Kółko! Chyba czas na okulary.
        [ring-3] Wiedziałem, że tam pusto. Moja wina!
        [not-your-turn-1] Cierpliwości! Teraz mój ruch.
        [not-your-turn-2] Na moim statku strzela się po kolei.
        [not-your-turn-3] Chwileczkę, zaglądam do mapy.
        [won-1] Wygrałem, ale to była piękna bitwa!
        [won-2] Ależ się napociłem! Jeszcze raz?
        [won-3] Jeszcze poprowadzisz flotę! Rewanż?
        [lost-1] Wygrywasz. Stawaj za sterem!
        [lost-2] Brawo! Najlepsza bitwa od czterdziestu lat.
        [lost-3] Stary mors pokonany! Jestem z ciebie dumny.
        [resigned-1] Mądry żeglarz wie, kiedy wracać do portu.
        [resigned-2] Dobrze. Chodźmy na herbatę i pierniki.
    }

lines-admiral = { $line ->
       *[greeting-1] Miło mi! Podajmy sobie ręce. Osiem razy.
        [greeting-2] Mam osiem planów. Po jednym na mackę.
        [greeting-3] Monokl wypolerowany. Zaczynamy?
        [greeting-4] Cóż za zaszczyt! Mam galowy kapelusz.
        [missed-1] Pudło? Ciekawe. Nader ciekawe.
        [missed-2] Wszystko zgodnie z planem. Prawie.
        [missed-3] To strzelała moja siódma macka.
        [missed-4] Hm. Zgubiłem jedynkę w pamięci.
        [missed-5] Wybacz, monokl mi zaparował.
        [missed-6] Pusto. Jakże wytwornie ukrywasz flotę!
        [missed-7] Pudło. Przechodzę do planu numer pięć.
        [missed-8] Uznajmy, że to był salut.
        [hit-1] Trafiony. Uwielbiam rachunki!
        [hit-2] Dokładnie tak, jak obliczyłem!
        [hit-3] Proszę bardzo!
        [hit-4] W celu! Oklaski na cztery pary macek.
        [hit-5] Najmocniej przepraszam, to ja.
        [hit-6] Wszystko się zgadza, co do kratki!
        [sank-1] Zatopiony. Załogę proszę o wybaczenie.
        [sank-2] Szach i chlup!
        [sank-3] Wspaniały statek. Ryby go docenią.
        [sank-4] Opiszę to w pamiętnikach.
        [was-missed-1] Pudło. Ale cóż za wdzięczny lot!
        [was-missed-2] Woda. Mój ulubiony żywioł.
        [was-missed-3] Pudło. Zdarza się i największym.
        [was-missed-4] Chlup, jak mawiamy w sztabie.
        [was-missed-5] Pudło. Jestem spokojny jak ostryga.
        [was-missed-6] Pusto. Nauka wymaga doświadczeń!
        [was-missed-7] Pudło. Dziękuję za podlanie kapelusza.
        [was-missed-8] Niestety, woda. Śmiało, naprzód!
        [was-hit-1] Ach! Mój monokl!
        [was-hit-2] Znakomicie! Tego nie obliczyłem.
        [was-hit-3] Wielkie nieba! Omal nie zrobiłem kleksa.
        [was-hit-4] Cóż za strzał! Macki mi się splątały.
        [was-hit-5] Trafiony! Moje uznanie.
        [was-hit-6] No proszę! To było… nader celne.
        [was-sunk-1] Zatopiony! Uchylam kapelusza.
        [was-sunk-2] Łapię się za głowę. Ośmioma mackami.
        [was-sunk-3] Na dno! Mam tam letni dworek.
        [was-sunk-4] Wybornie! Okropnie, ale wybornie.
        [was-sunk-5] Ten strzał przejdzie do historii.
        [ring-1] Kółko! Cóż za gafa.
        [ring-2] Strzeliłem w kółko. Rumienię się!
        [ring-3] Tam było pusto. Przyznaję się do błędu.
        [not-your-turn-1] Chwileczkę, jeśli łaska. Mój ruch.
        [not-your-turn-2] Ciii! Obliczam.
        [not-your-turn-3] Wybacz, zdaje się, że to moja kolej.
        [won-1] Zwycięstwo! Użyłem wszystkich macek.
        [won-2] Dziękuję za bitwę. Może rewanż?
        [won-3] Twardy z ciebie orzech! Zagramy znowu?
        [lost-1] Wygrywasz! Klaszczę ośmioma mackami!
        [lost-2] Jestem pokonany. Kapelusz jest twój!
        [lost-3] Genialnie! Udzielisz mi paru lekcji?
        [resigned-1] Skończyć w porę to też sztuka.
        [resigned-2] A zatem do następnego spotkania!
    }
