join = Dołącz
join-host = Załóż grę
join-host-text = Wybierz zasady, a dostaniesz zaproszenie. Oba komputery muszą być w tej samej sieci domowej lub szkolnej.
join-title = Mam zaproszenie
join-text = Wpisz lub wklej 20 liter i cyfr, które widzi gospodarz gry.
join-invitation = Zaproszenie
join-address = Adres (nieobowiązkowy)
join-connecting = Łączenie…
join-offer = { $name } proponuje takie zasady
join-column-letters = Litery nad kolumnami: { $letters }
join-row-letters = Litery przy wierszach: { $letters }
new-your-name = Twoje imię
join-accept = Przyjmij
join-decline = Odrzuć

lobby-title = Twoje zaproszenie
lobby-text = Podyktuj je lub wyślij drugiej osobie. Niech wybierze grę przez sieć i je wpisze.
lobby-address = Adres tego komputera: { $address }
lobby-other-address = Ten komputer jest w kilku sieciach. Jeśli gość nie może dołączyć, wybierz inny adres i przekaż nowe zaproszenie.
lobby-waiting = Czekamy na gościa…
lobby-guest-reading = Gość już jest i czyta zasady…
lobby-copied = Zaproszenie skopiowane.

apart-waiting = Czekamy na drugi komputer; żaden ruch nie przepadnie. { $cause }
apart-host = Jeśli gość nie wróci, przekaż mu nowe zaproszenie:
apart-guest = Gra próbuje się połączyć. Jeśli gospodarz ma nowe zaproszenie, wpisz je:
apart-other-game = To zaproszenie do innej gry.
