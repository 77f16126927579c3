<?xml version="1.0" encoding="UTF-8"?>
<!-- What a software centre shows of the package. -->
<component type="desktop-application">
  <id>game.seabattle.SeaBattle</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Sea Battle</name>
  <name xml:lang="ru">Морской бой</name>
  <name xml:lang="uk">Морський бій</name>
  <name xml:lang="de">Schiffe versenken</name>
  <name xml:lang="fr">Bataille navale</name>
  <name xml:lang="es">Batalla naval</name>
  <name xml:lang="pl">Statki</name>
  <summary>Sink the hidden fleet, or print grids to play on paper</summary>
  <summary xml:lang="ru">Потопи спрятанный флот или напечатай бланки для игры на бумаге</summary>
  <summary xml:lang="uk">Потопи схований флот або надрукуй бланки для гри на папері</summary>
  <summary xml:lang="de">Versenke die versteckte Flotte oder drucke Spielblätter aus</summary>
  <summary xml:lang="fr">Coule la flotte cachée ou imprime des grilles pour jouer sur papier</summary>
  <summary xml:lang="es">Hunde la flota escondida o imprime cuadrículas para jugar en papel</summary>
  <summary xml:lang="pl">Zatop ukrytą flotę albo wydrukuj plansze do gry na papierze</summary>
  <description>
    <p>Play the computer, a friend at one screen, someone with pencil and paper, or another computer on the network. Practise placing a fleet, solve puzzles and print grids.</p>
    <p xml:lang="ru">Играй с компьютером, с другом за одним экраном, с игроком на бумаге или по сети. Учись расставлять корабли, решай головоломки и печатай бланки.</p>
    <p xml:lang="uk">Грай із комп’ютером, з другом за одним екраном, з гравцем на папері або через мережу. Вчися розставляти кораблі, розв’язуй головоломки та друкуй бланки.</p>
    <p xml:lang="de">Spiele gegen den Computer, zu zweit an einem Bildschirm, gegen jemanden mit Stift und Papier oder über das Netzwerk. Übe das Aufstellen der Flotte, löse Rätsel und drucke Spielblätter.</p>
    <p xml:lang="fr">Joue contre l’ordinateur, à deux sur un écran, contre quelqu’un qui a un crayon et du papier, ou en réseau. Entraîne-toi à placer ta flotte, résous des casse-tête et imprime des grilles.</p>
    <p xml:lang="es">Juega contra el ordenador, con un amigo en la misma pantalla, con alguien que use lápiz y papel o por la red. Practica cómo colocar la flota, resuelve rompecabezas e imprime cuadrículas.</p>
    <p xml:lang="pl">Graj z komputerem, we dwoje przy jednym ekranie, z kimś, kto ma kartkę i ołówek, albo przez sieć. Ćwicz ustawianie floty, rozwiązuj łamigłówki i drukuj plansze.</p>
  </description>
  <launchable type="desktop-id">seabattle.desktop</launchable>
  <provides>
    <binary>seabattle</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
