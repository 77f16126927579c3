lines-cadet = { $line ->
       *[greeting-1] Salut ! J’ai révisé : le canon fait boum !
        [greeting-2] Youpi, on joue ! J’ai brossé mon pompon.
        [greeting-3] C’est où, bâbord, déjà ?
        [greeting-4] J’ai fini mes devoirs, on peut jouer !
        [missed-1] Plouf ! Tu as vu cette gerbe ?
        [missed-2] Oups. J’ai visé en louchant.
        [missed-3] J’avais mon pompon dans l’œil !
        [missed-4] Pardon, les sardines !
        [missed-5] J’ai coulé une vague. Ça compte ?
        [missed-6] Le boulet m’a glissé des ailerons.
        [missed-7] Hic ! C’est la faute du hoquet.
        [missed-8] Plic, ploc ! Quel joli bruit !
        [hit-1] Touché ? Pour de vrai de vrai ?
        [hit-2] Tiens ! Il y avait un bateau là !
        [hit-3] Maman, viens voir, j’ai touché !
        [hit-4] Boum ! Je me suis fait peur.
        [hit-5] Youpi ! Je ne l’ai pas fait exprès !
        [hit-6] Merci, pompon porte-bonheur !
        [sank-1] Coulé ! Je le dirai à la récré.
        [sank-2] Glouglou ! Je prête ma bouée canard.
        [sank-3] Coulé ! J’ai droit à un bon point ?
        [sank-4] Ouah ! J’en ai le duvet tout dressé !
        [was-missed-1] Manqué ! Hi hi, ça éclabousse !
        [was-missed-2] Plouf ! Moi aussi, je sais le faire.
        [was-missed-3] Manqué ! Je peux sortir du tonneau ?
        [was-missed-4] Oh, un jet d’eau ! Encore !
        [was-missed-5] Manqué ! Ça m’arrive tout le temps.
        [was-missed-6] Rien que de l’eau mouillée.
        [was-missed-7] Manqué ! Tu as réveillé une moule.
        [was-missed-8] Pas grave, la mer est si grande !
        [was-hit-1] Aïe ! Mon pompon a fait un bond !
        [was-hit-2] Vite, mon seau et ma pelle !
        [was-hit-3] Un trou ! Qui a de la pâte à modeler ?
        [was-hit-4] Ouah ! Tu m’apprendras ?
        [was-hit-5] Zut ! Ma tartine est tombée.
        [was-hit-6] Badaboum ! En plein sur mon bateau !
        [was-sunk-1] Glouglou… J’ai mon brevet de piscine !
        [was-sunk-2] Coulé ! Ça fera une école de poissons.
        [was-sunk-3] Salut, bateau ! Bisous aux crabes !
        [was-sunk-4] Bon, c’est l’heure du bain !
        [was-sunk-5] Oh ! Mon bateau joue au sous-marin.
        [ring-1] Oups, un rond ! Quel étourdi !
        [ring-2] J’oubliais : un rond, c’est vide !
        [ring-3] J’ai tiré sur un rond… Je débute !
        [not-your-turn-1] Pouce ! Je cherche mon boulet.
        [not-your-turn-2] C’est à moi, c’est à moi !
        [not-your-turn-3] Attends, je marche sur mon écharpe !
        [won-1] J’ai gagné ? Ça alors ! On rejoue ?
        [won-2] Un coup de chance ! Encore une ?
        [won-3] Youpi ! On partage mon goûter ?
        [lost-1] Tu as gagné ! Je bats des ailerons !
        [lost-2] Quand je serai grand, je jouerai comme toi !
        [lost-3] C’était trop bien ! Encore, encore ?
        [resigned-1] D’accord ! On fait des glissades ?
        [resigned-2] Une petite sieste, et on rejoue !
    }

lines-sailor = { $line ->
       *[greeting-1] Ohé, ohé ! Une petite partie ?
        [greeting-2] Le pont brille. On peut jouer !
        [greeting-3] Salut ! Je finis ma crêpe et j’arrive.
        [greeting-4] Hissez haut ! Ma marinière est prête.
        [missed-1] Manqué ! C’est la faute du roulis.
        [missed-2] Nom d’une sardine !
        [missed-3] Et un boulet à la soupe, un !
        [missed-4] Je rêvais de moules-frites.
        [missed-5] C’est le vent, parole de phoque !
        [missed-6] Vide ! Comme mon assiette.
        [missed-7] Une mouette a chipé mon casse-croûte !
        [missed-8] Plouf ! Un coup d’épée dans l’eau.
        [hit-1] Touché ! Mes moustaches le savaient !
        [hit-2] Touché ! Allez, une petite gigue !
        [hit-3] Boum ! Voilà l’effet des épinards.
        [hit-4] Ah ah ! Ça mord !
        [hit-5] Touché ! Je m’applaudis tout seul.
        [hit-6] Dans le mille, la bille !
        [sank-1] Coulé ! Cuistot, du rab !
        [sank-2] Glouglou ! Attrapez la bouée !
        [sank-3] Coulé ! Ça m’a ouvert l’appétit.
        [sank-4] Quelle belle pêche !
        [was-missed-1] Manqué ! Merci, le pont est rincé.
        [was-missed-2] Plouf ! Les harengs ont détalé.
        [was-missed-3] Manqué ! Ma vaisselle est faite.
        [was-missed-4] De l’eau ! Un peu trop salée, je trouve.
        [was-missed-5] Manqué ! Courage, camarade !
        [was-missed-6] Juste une méduse un peu décoiffée.
        [was-missed-7] Manqué ! Ça rafraîchit les moustaches.
        [was-missed-8] Plouf ! Ça arrive à tous les marins.
        [was-hit-1] Tous sur le pont ! On prend l’eau !
        [was-hit-2] Hé, la peinture était fraîche !
        [was-hit-3] Oh là ! Mes rayures sont de travers !
        [was-hit-4] Joli tir ! Vite, la serpillière !
        [was-hit-5] Boum ! Adieu, mon chocolat chaud.
        [was-hit-6] Quel tir ! Mes moustaches en frisent !
        [was-sunk-1] Coulé ! Les crêpes et le Mousse d’abord !
        [was-sunk-2] Glouglou ! Un pont de moins à frotter.
        [was-sunk-3] Oh, mon camembert était à bord !
        [was-sunk-4] Par le fond ! Tu as l’œil, toi !
        [was-sunk-5] Coulé ! Je plonge sauver l’accordéon.
        [ring-1] Nom d’un bulot, un rond ! C’est vide.
        [ring-2] Un rond ! Ne dis rien au Capitaine.
        [ring-3] J’ai pris ce rond pour un beignet !
        [not-your-turn-1] Minute, papillon ! C’est à moi.
        [not-your-turn-2] Une seconde, je charge !
        [not-your-turn-3] Chacun son tour, comme à la cantine !
        [won-1] Gagné ! Tope là, belle partie !
        [won-2] Victoire ! Sardines pour tout le monde.
        [won-3] Ouf, j’ai gagné ! On remet ça ?
        [lost-1] Tu as gagné ! Tiens, prends mon béret !
        [lost-2] Quelle bataille ! Viens dans mon équipage.
        [lost-3] Perdu ! À moi la corvée de patates.
        [resigned-1] Ça marche ! Alors, à table.
        [resigned-2] On jette l’ancre. Reviens vite !
    }

lines-captain = { $line ->
       *[greeting-1] Bienvenue à bord !
        [greeting-2] Le thé est servi. Branle-bas de combat !
        [greeting-3] Quarante ans de mer, et toujours le trac.
        [greeting-4] Hum, hum ! Montre-moi ce que tu sais faire.
        [missed-1] Manqué. Qu’on le note au journal.
        [missed-2] Mille bigorneaux ! Rien.
        [missed-3] Hum. C’était une miette sur ma carte.
        [missed-4] Je vérifiais si l’eau était bonne.
        [missed-5] J’ai pris ma longue-vue à l’envers.
        [missed-6] Vide. C’est toujours bon à savoir.
        [missed-7] Ma moustache me cachait la vue.
        [missed-8] Manqué. Une gorgée de thé s’impose.
        [hit-1] Le vieux morse n’est pas rouillé !
        [hit-2] Touché. Ma boussole ne ment jamais.
        [hit-3] Ho ho ! Ça sent le bateau par ici !
        [hit-4] Au but ! Prends-en de la graine, Mousse.
        [hit-5] Touché. Cela mérite une madeleine.
        [hit-6] Ah ! Quarante ans de métier.
        [sank-1] Coulé. Du thé chaud pour l’équipage !
        [sank-2] C’était un beau bateau. Je le salue !
        [sank-3] Ho ho ! Je l’écris dans mon journal.
        [sank-4] Par le fond ! Sortez les serviettes.
        [was-missed-1] Manqué. La mer aime la patience.
        [was-missed-2] De l’eau. Ma tasse n’a pas tremblé.
        [was-missed-3] Manqué. J’en ai raté bien d’autres.
        [was-missed-4] Plouf ! La baleine te dit bonjour.
        [was-missed-5] Manqué. Garde le cap !
        [was-missed-6] Vide. Un mystère de moins pour toi.
        [was-missed-7] Manqué. Un jour, au cap Horn… Passons.
        [was-missed-8] Ho ho ! Rien ne vaut les embruns !
        [was-hit-1] Quel coup d’œil !
        [was-hit-2] Par mes défenses, joli tir !
        [was-hit-3] Tempête et coquillages ! Mon thé !
        [was-hit-4] Une fuite ! Du calme, j’ai dit DU CALME !
        [was-hit-5] Sapristi ! Ma casquette s’envole.
        [was-hit-6] Bien visé. Du beau travail.
        [was-sunk-1] Coulé. Je te tire ma casquette !
        [was-sunk-2] Il coule ! Ouf, la théière est sauvée.
        [was-sunk-3] Il a vaincu cent tempêtes, mais pas toi !
        [was-sunk-4] Mille bigorneaux ! Bien manœuvré.
        [was-sunk-5] Je raconterai ça à mes petits-morses.
        [ring-1] Hum. C’est un rond. Au temps pour moi.
        [ring-2] Un rond ! Où sont mes lunettes ?
        [ring-3] C’était vide, je le savais. Ma faute !
        [not-your-turn-1] Patience ! C’est mon tour.
        [not-your-turn-2] À mon bord, c’est chacun son tour.
        [not-your-turn-3] Un instant, je consulte la carte.
        [won-1] Je gagne, mais quelle belle bataille !
        [won-2] Tu m’as donné du fil à retordre !
        [won-3] Tu as l’étoffe d’un capitaine. On rejoue ?
        [lost-1] Tu as gagné. Viens prendre la barre !
        [lost-2] Bravo ! Du jamais-vu en quarante ans.
        [lost-3] Tu as battu le vieux morse ! J’en suis fier.
        [resigned-1] Un bon marin sait rentrer au port.
        [resigned-2] Très bien. Place au thé et aux galettes.
    }

lines-admiral = { $line ->
       *[greeting-1] Enchanté ! Serrons-nous les huit mains.
        [greeting-2] J’ai plus d’un tour dans mes huit manches.
        [greeting-3] Mon monocle étincelle. Commençons-nous ?
        [greeting-4] Quel honneur ! J’ai sorti mon bicorne.
        [missed-1] Manqué ? Étrange. Fort étrange.
        [missed-2] Tout se passe comme prévu. Ou presque.
        [missed-3] C’est mon sixième bras, il débute.
        [missed-4] Diantre. J’ai oublié la retenue.
        [missed-5] Un peu de buée sur mon monocle.
        [missed-6] Vide. Tu caches ta flotte avec un art !
        [missed-7] Manqué. Passons au plan numéro huit.
        [missed-8] Disons que c’était un feu d’artifice.
        [hit-1] Touché. Vive le calcul mental !
        [hit-2] Ce qu’il fallait démontrer !
        [hit-3] Et voilà le travail !
        [hit-4] Au but ! J’ai le bras long, vois-tu.
        [hit-5] Mille pardons, c’était moi.
        [hit-6] Le compte est bon, à la case près !
        [sank-1] Coulé. Mes excuses à l’équipage.
        [sank-2] Échec et plouf !
        [sank-3] Un bateau exquis. Les soles vont l’adorer.
        [sank-4] Un peu d’encre, et je note cet exploit.
        [was-missed-1] Manqué. Mais quelle courbe élégante !
        [was-missed-2] De l’eau. Je ne m’en lasse pas.
        [was-missed-3] Manqué. Cela arrive aux plus grands.
        [was-missed-4] Plouf, comme on dit à l’Amirauté.
        [was-missed-5] Manqué. Je reste muet comme une carpe.
        [was-missed-6] Vide. Ainsi avance la science !
        [was-missed-7] Manqué. Mes algues avaient justement soif.
        [was-missed-8] Hélas, de l’eau. Persévère donc !
        [was-hit-1] Ciel ! Mon monocle !
        [was-hit-2] Brillant ! Ce n’était pas dans mes calculs.
        [was-hit-3] Fichtre ! Je me fais un sang d’encre.
        [was-hit-4] Quel tir ! Les huit bras m’en tombent.
        [was-hit-5] Touché ! Tous mes compliments.
        [was-hit-6] Saperlipopette ! C’est… fort bien visé.
        [was-sunk-1] Coulé ! Chapeau bas.
        [was-sunk-2] J’en ai les ventouses toutes retournées.
        [was-sunk-3] Au fond ! J’y ai justement un château.
        [was-sunk-4] Superbe ! Fâcheux, mais superbe.
        [was-sunk-5] Ce tir fera couler beaucoup d’encre.
        [ring-1] Un rond ! Me voilà bien confus.
        [ring-2] J’ai tiré sur un rond. J’en rougis !
        [ring-3] C’était vide. Je reconnais mon erreur.
        [not-your-turn-1] Un instant, je te prie. C’est à moi.
        [not-your-turn-2] Chut ! Je calcule.
        [not-your-turn-3] Pardon, il me semble que c’est mon tour.
        [won-1] Victoire ! Il m’a fallu mes huit bras.
        [won-2] Merci pour ce duel. Une revanche ?
        [won-3] Tu es redoutable ! Rejouons-nous ?
        [lost-1] Tu as gagné ! J’applaudis à huit bras !
        [lost-2] Je m’incline. Mon bicorne est à toi !
        [lost-3] Du génie ! Me donnerais-tu des leçons ?
        [resigned-1] Savoir s’arrêter est aussi un art.
        [resigned-2] Fort bien. Au plaisir de te revoir !
    }
