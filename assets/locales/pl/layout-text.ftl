layout-grid-letters = siatka ma litery { $letters }, a ta plansza { $own }: wybierz te same litery
layout-grid-labels = podpisy w linii { $line } nie pasują do wierszy i kolumn planszy
layout-grid-edges = zamiast wody są spacje i nie widać, gdzie zaczyna się plansza: dodaj ramkę albo litery i liczby
layout-grid-signs = te znaki można odczytać jako dwie różne floty: użyj jednego znaku dla statków i jednego dla wody
layout-several-fleets = jest tu więcej niż jedna flota: zostaw tylko jedną
layout-no-lengths = nie wiadomo, jak długi jest każdy statek: dopisz obok jego długość
layout-no-direction = nie wiadomo, w którą stronę ciągnie się statek z pola { $cell }
layout-past-edge = statek z pola { $cell } wystaje poza planszę
layout-only-numbers = z dwóch liczb nie wynika, która to wiersz, a która kolumna: zapisuj pola tak jak { $example }
layout-too-much-text = za dużo tu tekstu podobnego do siatki: zostaw sam układ

progress-rating = Trwają gry
