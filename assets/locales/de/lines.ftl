lines-cadet = { $line ->
       *[greeting-1] Hallo! Ich weiß schon, wo vorne ist!
        [greeting-2] Juhu, ein Spiel! Meine Mütze sitzt.
        [greeting-3] Darf ich ins Team Pinguin?
        [greeting-4] Mama sagt, ein Spiel darf ich. Oder zwei!
        [missed-1] Platsch! Aber schön gespritzt hat’s!
        [missed-2] Ups. Muss man beim Zielen gucken?
        [missed-3] Die Mütze ist mir vor die Augen gerutscht!
        [missed-4] Tschuldigung, ihr Fische!
        [missed-5] Ich hab das Meer getroffen. Zählt das?
        [missed-6] Flossen sind so flutschig.
        [missed-7] Hatschi! Oh, weg ist die Kugel.
        [missed-8] Pitsch, patsch, Pinguin!
        [hit-1] Treffer? Ich? In echt?
        [hit-2] Huch! Da war ja ein Boot!
        [hit-3] Guck mal, Mama, getroffen!
        [hit-4] Bumm! Hab ich mich erschreckt!
        [hit-5] Juhu! Wie hab ich das gemacht?
        [hit-6] Das war meine Glücksmütze!
        [sank-1] Ein ganzes Schiff! Das erzähl ich Oma.
        [sank-2] Blubb! Alle haben Schwimmflügel an.
        [sank-3] Versenkt! Krieg ich jetzt ein Eis?
        [sank-4] Boah! Mein Bommel wackelt vor Freude!
        [was-missed-1] Wasser! Hihi, das kitzelt.
        [was-missed-2] Platsch! Das kann ich auch.
        [was-missed-3] Wasser! Darf ich wieder gucken?
        [was-missed-4] Ein Springbrunnen! Noch mal!
        [was-missed-5] Wasser! Passiert mir dauernd.
        [was-missed-6] Da ist es nur nass.
        [was-missed-7] Wasser! Jetzt sind die Möwen wach.
        [was-missed-8] Macht nichts, das Meer ist riesig!
        [was-hit-1] Iiek! Mein Bommel ist gehüpft!
        [was-hit-2] Oh, oh! Wo ist mein Eimerchen?
        [was-hit-3] Ein Loch! Ich kleb ein Pflaster drauf.
        [was-hit-4] Boah! Bringst du mir das bei?
        [was-hit-5] Hoppla! Mein Pausenbrot!
        [was-hit-6] Rums! Genau auf mein Boot!
        [was-sunk-1] Blubb… Gut, dass ich Pinguin bin!
        [was-sunk-2] Versenkt! Die Fische ziehen schon ein.
        [was-sunk-3] Tschüss, Boot! Grüß die Krabben!
        [was-sunk-4] Na gut, dann ist heute Badetag!
        [was-sunk-5] Oh! Jetzt ist es ein U-Boot.
        [ring-1] Ups, ein Kringel! Ich Schussel.
        [ring-2] Ach ja: Kringel sind immer leer!
        [ring-3] Das war ein Kringel… Ich übe noch!
        [not-your-turn-1] Warte, ich bin dran! Wo ist die Kugel?
        [not-your-turn-2] Ich bin dran, ich bin dran!
        [not-your-turn-3] Moment, ich häng im Schal fest!
        [won-1] Gewonnen? Ich? Spielen wir noch mal?
        [won-2] Das war nur Glück. Noch eine Runde?
        [won-3] Juhu! Du kriegst mein halbes Eis!
        [lost-1] Du gewinnst! Ich klatsch mit den Flossen!
        [lost-2] Boah! So will ich auch mal spielen.
        [lost-3] Das war lustig! Noch mal, noch mal?
        [resigned-1] Na gut! Holen wir uns ein Eis.
        [resigned-2] Erst Pause, dann spielen wir wieder!
    }

lines-sailor = { $line ->
       *[greeting-1] Moin! Lust auf eine Runde?
        [greeting-2] Das Deck ist geschrubbt. Los geht’s!
        [greeting-3] Ahoi! Nur noch schnell mein Fischbrötchen.
        [greeting-4] Volle Fahrt! Das Ringelhemd sitzt.
        [missed-1] Daneben! Eine Welle hat geschubst.
        [missed-2] Ach, du platte Flunder!
        [missed-3] Daneben. Die Kugel musste eh baden.
        [missed-4] Ich hab ans Mittagessen gedacht.
        [missed-5] Das war der Wind, Robbenehrenwort!
        [missed-6] Leer! Wie mein Teller am Abend.
        [missed-7] Eine Möwe hat mir ins Ohr gekreischt!
        [missed-8] Platsch! Ich putz mal die Kanone.
        [hit-1] Erwischt! Auf den Schnurrbart ist Verlass!
        [hit-2] Treffer! Zeit für ein Tänzchen!
        [hit-3] Rums! Das macht der Haferbrei.
        [hit-4] Aha! Da hat was angebissen!
        [hit-5] Treffer! Ich klatsch mal für mich.
        [hit-6] Treffer! Jetzt mal Butter bei die Fische!
        [sank-1] Versenkt! Smutje, Nachschlag bitte!
        [sank-2] Gluck! Der Rettungsring kommt schon.
        [sank-3] Geschafft! Da mach ich einen Knoten drauf.
        [sank-4] Was für ein Fang!
        [was-missed-1] Wasser! Danke, das Deck ist sauber.
        [was-missed-2] Platsch! Schau, wie die Heringe flitzen!
        [was-missed-3] Wasser! Ich wollte sowieso duschen.
        [was-missed-4] Wasser! Salzig, ich hab probiert.
        [was-missed-5] Wasser! Kopf hoch, das wird schon!
        [was-missed-6] Da wohnt nur eine verdutzte Qualle.
        [was-missed-7] Wasser! Schon ist die Wäsche gewaschen.
        [was-missed-8] Plumps! Das kommt auf See mal vor.
        [was-hit-1] Alle an Deck! Wir haben ein Leck!
        [was-hit-2] He, das war frisch gestrichen!
        [was-hit-3] Hui! Meine Streifen sind jetzt Karos!
        [was-hit-4] Guter Schuss! Her mit dem Schrubber!
        [was-hit-5] Rums! Da schwappt mein Kakao.
        [was-hit-6] Donnerwetter! Mein Bart hat Locken!
        [was-sunk-1] Versenkt! In die Boote, Essen mitnehmen!
        [was-sunk-2] Gluck! Ein Deck weniger zu schrubben.
        [was-sunk-3] Oje, da war mein Lieblingsschrubber drauf!
        [was-sunk-4] Weg ist es! Du hast ja Adleraugen!
        [was-sunk-5] Versenkt! Ich tauch nach dem Akkordeon.
        [ring-1] Ach, du Rollmops! Kringel sind doch leer.
        [ring-2] Ein Kringel! Sag’s nicht dem Kapitän.
        [ring-3] Kringel? Ich dachte, das wär ein Keks!
        [not-your-turn-1] Sachte, sachte! Ich bin dran.
        [not-your-turn-2] Momentchen, ich lade noch!
        [not-your-turn-3] Der Reihe nach, wie in der Kombüse!
        [won-1] Gewonnen! Flosse drauf, gutes Spiel!
        [won-2] Sieg! Die Heringe gehen auf mich.
        [won-3] Puh, gewonnen! Noch eine Runde?
        [lost-1] Du gewinnst! Hier, nimm meine Mütze!
        [lost-2] Was für ein Spiel! Heuer bei mir an!
        [lost-3] Verloren! Ich geh Kartoffeln schälen.
        [resigned-1] Aye, aye! Dann ist jetzt Mittagspause.
        [resigned-2] Anker runter. Komm bald wieder!
    }

lines-captain = { $line ->
       *[greeting-1] Willkommen an Bord!
        [greeting-2] Der Tee zieht, der Bart sitzt. Leinen los!
        [greeting-3] Vierzig Jahre auf See, und es kribbelt noch.
        [greeting-4] Hrrm! Dann zeig mal, was du kannst.
        [missed-1] Daneben. Ab ins Logbuch damit.
        [missed-2] Tausend Quallen! Nichts.
        [missed-3] Hm. Das war ein Teefleck auf der Karte.
        [missed-4] Ich habe nur die Tiefe gemessen.
        [missed-5] Daneben. Ich muss mein Fernrohr putzen.
        [missed-6] Leer. Auch gut zu wissen.
        [missed-7] Mein Stoßzahn hing im Steuerrad.
        [missed-8] Daneben. Abwarten und Tee trinken.
        [hit-1] Das alte Walross kann es noch!
        [hit-2] Treffer. Genau wie auf der Karte.
        [hit-3] Hoho! Mein Bart wittert ein Schiff!
        [hit-4] Der sitzt! Schau zu und lerne, Kadett.
        [hit-5] Treffer. Darauf ein Stück Kandis.
        [hit-6] Aha! Kartenlesen lohnt sich eben.
        [sank-1] Versenkt. Boote raus, Tee für alle!
        [sank-2] Ein feines Schiff war das. Respekt!
        [sank-3] Hoho! Das kommt ins Logbuch.
        [sank-4] Da sinkt es! Handtücher für die Crew.
        [was-missed-1] Wasser. Die See belohnt Geduld.
        [was-missed-2] Wasser. Nicht mal mein Tee hat gewackelt.
        [was-missed-3] Wasser. Das habe ich auch oft getroffen.
        [was-missed-4] Platsch! Der Wal lässt grüßen.
        [was-missed-5] Wasser. Immer schön Kurs halten!
        [was-missed-6] Leer. Ein Rätsel weniger für dich.
        [was-missed-7] Wasser. Damals, im Sturm… Ach, egal.
        [was-missed-8] Hoho! Sehr erfrischend!
        [was-hit-1] Du hast ein scharfes Auge!
        [was-hit-2] Bei meinen Stoßzähnen, gut gezielt!
        [was-hit-3] Donner und Möwen! Mein Tee!
        [was-hit-4] Ein Leck! Nur die Ruhe. RUHE, sag ich!
        [was-hit-5] Hrrm! Fast wäre die Mütze weg.
        [was-hit-6] Sauber geschossen. Alle Achtung.
        [was-sunk-1] Versenkt. Da ziehe ich die Mütze!
        [was-sunk-2] Da sinkt es! Die Teekanne ist gerettet.
        [was-sunk-3] Hundert Stürme überstanden, und dann du!
        [was-sunk-4] Tausend Quallen! Gut gemacht.
        [was-sunk-5] Tja. Neues Seemannsgarn für die Enkel.
        [ring-1] Ähem. Ein Kringel. Mein Fehler.
        [ring-2] Ein Kringel! Ich brauche eine Brille.
        [ring-3] Da war nichts, das wusste ich doch!
        [not-your-turn-1] Geduld! Ich bin dran.
        [not-your-turn-2] An Bord geht es der Reihe nach.
        [not-your-turn-3] Moment, ich schaue auf die Karte.
        [won-1] Gewonnen, aber was für ein Spiel!
        [won-2] Das war harte Arbeit! Noch eins?
        [won-3] Aus dir wird noch was auf See. Noch mal?
        [lost-1] Du gewinnst. Komm, übernimm das Steuer!
        [lost-2] Bravo! Das beste Spiel seit vierzig Jahren.
        [lost-3] Du schlägst das alte Walross! Ich bin stolz.
        [resigned-1] Klug ist, wer den Heimathafen kennt.
        [resigned-2] Na schön. Dann gibt es Tee und Kekse.
    }

lines-admiral = { $line ->
       *[greeting-1] Sehr erfreut! Händeschütteln? Achtmal, bitte.
        [greeting-2] Ich habe acht Pläne. Einen pro Arm.
        [greeting-3] Das Monokel ist poliert. Wollen wir?
        [greeting-4] Welche Ehre! Ich trage meinen besten Hut.
        [missed-1] Daneben? Seltsam. Höchst seltsam.
        [missed-2] Genau wie geplant. Beinahe.
        [missed-3] Das war mein siebter Arm.
        [missed-4] Hm. Ich habe den Übertrag vergessen.
        [missed-5] Verzeihung, mein Monokel war beschlagen.
        [missed-6] Leer. Wie elegant du dich versteckst!
        [missed-7] Daneben. Weiter mit Plan Nummer fünf.
        [missed-8] Nennen wir es einen Salutschuss.
        [hit-1] Treffer. Ich liebe Kopfrechnen!
        [hit-2] Genau wie berechnet!
        [hit-3] Voilà!
        [hit-4] Getroffen! Ich bitte um vierfachen Applaus.
        [hit-5] Ich bitte um Verzeihung, das war ich.
        [hit-6] Die Rechnung geht auf, ganz ohne Rest!
        [sank-1] Versenkt. Mein Bedauern an die Crew.
        [sank-2] Schach und blubb!
        [sank-3] Ein Prachtschiff. Die Fische freuen sich.
        [sank-4] Das kommt in meine Memoiren.
        [was-missed-1] Wasser. Doch welch anmutiger Flug!
        [was-missed-2] Wasser. Da bin ich in meinem Element.
        [was-missed-3] Wasser. Das passiert den Größten.
        [was-missed-4] Platsch, wie wir Fachleute sagen.
        [was-missed-5] Wasser. Ich bin ruhig wie eine Auster.
        [was-missed-6] Leer. Forschung braucht Versuche!
        [was-missed-7] Wasser. Danke, mein Hut ist gegossen.
        [was-missed-8] Leider Wasser. Nur Mut, weiter so!
        [was-hit-1] Oh! Mein Monokel!
        [was-hit-2] Brillant! Damit habe ich nicht gerechnet.
        [was-hit-3] Oje! Jetzt sitze ich in der Tinte.
        [was-hit-4] Welch ein Schuss! Meine Arme sind verknotet.
        [was-hit-5] Treffer! Meine Hochachtung.
        [was-hit-6] Also, das ist ja… vortrefflich gezielt.
        [was-sunk-1] Versenkt! Ich ziehe meinen Hut.
        [was-sunk-2] Ich fasse mir an den Kopf. Achtmal.
        [was-sunk-3] Zum Meeresgrund! Dort steht mein Ferienhaus.
        [was-sunk-4] Großartig! Schrecklich, aber großartig.
        [was-sunk-5] Dieser Schuss geht in die Geschichte ein.
        [ring-1] Ein Kringel! Wie peinlich.
        [ring-2] Ein Kringel. Ich werde ganz rot!
        [ring-3] Dort war nichts. Mein Fehler, zugegeben.
        [not-your-turn-1] Einen Augenblick, bitte. Ich bin am Zug.
        [not-your-turn-2] Pst! Ich rechne.
        [not-your-turn-3] Pardon, ich bin wohl an der Reihe.
        [won-1] Sieg! Doch ich brauchte alle acht Arme.
        [won-2] Danke für die Partie. Revanche?
        [won-3] Du bist gewitzt! Spielen wir noch einmal?
        [lost-1] Du gewinnst! Applaus mit acht Armen!
        [lost-2] Ich bin besiegt. Mein Hut gehört dir!
        [lost-3] Genial! Gibst du mir Nachhilfe?
        [resigned-1] Auch Aufhören ist eine Kunst.
        [resigned-2] Sehr wohl. Auf ein Wiedersehen!
    }
