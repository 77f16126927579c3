lines-cadet = { $line ->
       *[greeting-1] ¡Hola! ¡Ya sé por dónde sale la bala!
        [greeting-2] ¡Yupi, a jugar! Hoy estreno gorro.
        [greeting-3] ¿Babor era por aquí o por allá?
        [greeting-4] ¡Ya hice los deberes! ¿Jugamos?
        [missed-1] ¡Chof! ¡Pero cómo salpica!
        [missed-2] Uy. Cerré el ojo que no era.
        [missed-3] ¡Se me ha metido el pompón en un ojo!
        [missed-4] ¡Perdón, sardinitas!
        [missed-5] He hundido una ola. ¿Eso vale?
        [missed-6] La bala se me escurrió de las aletas.
        [missed-7] ¡Hip! La culpa es del hipo.
        [missed-8] ¡Al agua, patos!
        [hit-1] ¿Tocado? ¿De verdad de la buena?
        [hit-2] ¡Anda! ¡Si había un barco!
        [hit-3] ¡Mira, mamá, le he dado!
        [hit-4] ¡Pum! ¡Me he asustado yo solo!
        [hit-5] ¡Yupi! ¡Fue sin querer!
        [hit-6] ¡Gracias, pompón de la suerte!
        [sank-1] ¡Hundido! Lo contaré en el recreo.
        [sank-2] ¡Glu, glu! Les presto mi flotador.
        [sank-3] ¡Hundido! ¿Me he ganado un helado?
        [sank-4] ¡Hala! ¡Se me erizan las plumas!
        [was-missed-1] ¡Agua! Ji, ji, hace cosquillas.
        [was-missed-2] ¡Chof! Eso también sé hacerlo yo.
        [was-missed-3] ¡Agua! ¿Ya puedo salir del barril?
        [was-missed-4] ¡Qué fuente! ¡Otra, otra!
        [was-missed-5] ¡Agua! A mí me pasa todo el rato.
        [was-missed-6] Solo agua, y de la mojada.
        [was-missed-7] ¡Agua! Has despertado a un mejillón.
        [was-missed-8] No pasa nada, ¡el mar es enorme!
        [was-hit-1] ¡Ay! ¡Mi pompón ha dado un brinco!
        [was-hit-2] ¡Rápido, mi cubo y mi pala!
        [was-hit-3] ¡Un agujero! ¿Alguien tiene plastilina?
        [was-hit-4] ¡Hala! ¿Me enseñas a hacer eso?
        [was-hit-5] ¡Vaya! Se me cayó la merienda.
        [was-hit-6] Sana, sana, colita de rana…
        [was-sunk-1] Glu, glu… ¡Menos mal que sé nadar!
        [was-sunk-2] ¡Hundido! Ya tienen cole los peces.
        [was-sunk-3] ¡Adiós, barco! ¡Besos a los cangrejos!
        [was-sunk-4] Bueno, ¡hora del baño!
        [was-sunk-5] ¡Oh! Mi barco juega a ser submarino.
        [ring-1] ¡Uy, un círculo! Qué despiste.
        [ring-2] Se me olvidó: ¡los círculos son agua!
        [ring-3] Le di a un círculo… ¡Estoy aprendiendo!
        [not-your-turn-1] ¡Espera, que no encuentro la bala!
        [not-your-turn-2] ¡Me toca, me toca!
        [not-your-turn-3] ¡Un momento, me he pisado la bufanda!
        [won-1] ¿He ganado yo? ¡Hala! ¿Otra?
        [won-2] Ha sido suerte. ¿Jugamos otra?
        [won-3] ¡Yupi! ¡Te doy media merienda!
        [lost-1] ¡Has ganado! ¡Aplaudo con las aletas!
        [lost-2] De mayor quiero jugar como tú.
        [lost-3] ¡Qué divertido! ¿Otra, otra?
        [resigned-1] ¡Bueno! ¿Patinamos en el hielo?
        [resigned-2] ¡Una siestecita y jugamos otra!
    }

lines-sailor = { $line ->
       *[greeting-1] ¡Ah del barco! ¿Echamos una partida?
        [greeting-2] La cubierta ya brilla. ¡A jugar!
        [greeting-3] ¡Hola! Me acabo la empanada y voy.
        [greeting-4] ¡Leven anclas! Ya llevo mis rayas.
        [missed-1] ¡Agua! Me empujó una ola.
        [missed-2] ¡Por todos los boquerones!
        [missed-3] ¡Marchando una sopa de bala!
        [missed-4] Estaba pensando en croquetas.
        [missed-5] Fue el viento, ¡palabra de foca!
        [missed-6] ¡Vacío! Como mi plato.
        [missed-7] ¡Una gaviota me robó el bocadillo!
        [missed-8] ¿Qué hace un pez? Nada. Como mi disparo.
        [hit-1] ¡Tocado! ¡Mis bigotes no fallan!
        [hit-2] ¡Tocado! ¡A mover la cola!
        [hit-3] ¡Pum! Eso es por comer lentejas.
        [hit-4] ¡Ajá! ¡Han picado!
        [hit-5] ¡Tocado! Me aplaudo yo solo.
        [hit-6] ¡Toma ya! ¡Viento en popa!
        [sank-1] ¡Hundido! ¡Cocinero, ración doble!
        [sank-2] ¡Glu, glu! ¡Ahí va el salvavidas!
        [sank-3] ¡Hundido! Esto me abre el apetito.
        [sank-4] ¡Menuda pesca!
        [was-missed-1] ¡Agua! Gracias por lavar la cubierta.
        [was-missed-2] ¡Chof! ¡Cómo corren las sardinas!
        [was-missed-3] ¡Agua! Ya tengo los platos limpios.
        [was-missed-4] ¡Agua! Para mi gusto, le sobra sal.
        [was-missed-5] ¡Agua! ¡Ánimo, colega!
        [was-missed-6] Solo una medusa despeinada.
        [was-missed-7] ¡Agua! Justo me tocaba ducha.
        [was-missed-8] ¡Plof! Pasa en los mejores barcos.
        [was-hit-1] ¡Todos a cubierta! ¡Hay goteras!
        [was-hit-2] ¡Eh, que estaba recién pintado!
        [was-hit-3] ¡Uf! ¡Se me han torcido las rayas!
        [was-hit-4] ¡Buen tiro! ¿Dónde está el trapo?
        [was-hit-5] ¡Pum! Adiós a mi chocolate con churros.
        [was-hit-6] ¡Qué tiro! ¡Se me rizan los bigotes!
        [was-sunk-1] ¡A los botes! ¡La tortilla primero!
        [was-sunk-2] ¡Glu, glu! Una cubierta menos que fregar.
        [was-sunk-3] ¡Ay, ahí guardaba el queso!
        [was-sunk-4] ¡A pique! ¡Qué ojo tienes!
        [was-sunk-5] ¡Hundido! Voy a bucear por mi acordeón.
        [ring-1] ¡Percebes, un círculo! Ahí no hay nada.
        [ring-2] ¡Un círculo! No se lo digas al Capitán.
        [ring-3] ¡Confundí el círculo con una rosquilla!
        [not-your-turn-1] ¡Alto ahí, colega! Me toca a mí.
        [not-your-turn-2] ¡Un segundo, que estoy cargando!
        [not-your-turn-3] ¡Por turnos, como en el comedor!
        [won-1] ¡Gané! ¡Choca esa aleta!
        [won-2] ¡Victoria! Invito a sardinas.
        [won-3] ¡Uf, he ganado! ¿Echamos otra?
        [lost-1] ¡Has ganado! ¡Toma mi gorra!
        [lost-2] ¡Qué batalla! Vente a mi tripulación.
        [lost-3] ¡Perdí! Me toca pelar cebollas.
        [resigned-1] ¡A la orden! Pues a comer.
        [resigned-2] Echamos el ancla. ¡Vuelve pronto!
    }

lines-captain = { $line ->
       *[greeting-1] ¡Sube a bordo!
        [greeting-2] El té está listo. ¡Zafarrancho de combate!
        [greeting-3] Cuarenta años de mar y aún tengo nervios.
        [greeting-4] ¡Ejem! A ver qué sabes hacer.
        [missed-1] Agua. Que conste en el diario.
        [missed-2] ¡Mil berberechos! Nada.
        [missed-3] Hum. Era una miga en mi mapa.
        [missed-4] Solo miraba si el agua estaba fría.
        [missed-5] Tenía el catalejo al revés.
        [missed-6] Agua. El saber no ocupa lugar.
        [missed-7] El bigote no me dejaba ver.
        [missed-8] Agua. Me vendrá bien para el té.
        [hit-1] ¡Esta vieja morsa aún da guerra!
        [hit-2] Tocado. Mi brújula nunca miente.
        [hit-3] ¡Jo, jo! ¡Aquí huele a barco!
        [hit-4] ¡En el blanco! Toma nota, Grumete.
        [hit-5] Tocado. Esto merece una magdalena.
        [hit-6] Más sabe la morsa por vieja…
        [sank-1] Hundido. ¡Té caliente para todos!
        [sank-2] Era un buen barco. ¡Mis respetos!
        [sank-3] ¡Jo, jo! Esto va a mi diario.
        [sank-4] ¡A pique! Toallas para la tripulación.
        [was-missed-1] Agua. El mar premia la paciencia.
        [was-missed-2] Agua. Ni me tembló la taza.
        [was-missed-3] Agua. Yo he fallado a mares.
        [was-missed-4] ¡Chof! Recuerdos de la ballena.
        [was-missed-5] Agua. ¡Mantén el rumbo!
        [was-missed-6] Agua. Un misterio menos para ti.
        [was-missed-7] Agua. Una vez, en el cabo de Hornos… En fin.
        [was-missed-8] ¡Jo, jo! ¡Qué fresquita!
        [was-hit-1] ¡Vaya puntería!
        [was-hit-2] ¡Por mis colmillos, buen tiro!
        [was-hit-3] ¡Rayos y centollos! ¡Mi té!
        [was-hit-4] ¡Entra agua! Calma, ¡he dicho CALMA!
        [was-hit-5] ¡Caramba! Casi pierdo la gorra.
        [was-hit-6] Bien apuntado. Así se hace.
        [was-sunk-1] Hundido. ¡Me quito la gorra!
        [was-sunk-2] ¡A pique! Hemos salvado la tetera.
        [was-sunk-3] Pudo con cien tormentas, ¡y contigo no!
        [was-sunk-4] ¡Mil berberechos! Buena maniobra.
        [was-sunk-5] En fin. Se lo contaré a mis nietos.
        [ring-1] Ejem. Era un círculo. Culpa mía.
        [ring-2] ¡Un círculo! ¿Dónde dejé las gafas?
        [ring-3] Sabía que era agua. ¡Qué cabeza!
        [not-your-turn-1] ¡Paciencia! Me toca a mí.
        [not-your-turn-2] Donde manda capitán, se va por turnos.
        [not-your-turn-3] Un momento, estoy mirando el mapa.
        [won-1] Gano yo, ¡pero qué gran batalla!
        [won-2] ¡Me has hecho sudar! ¿Otra?
        [won-3] Algún día mandarás un barco. ¿Otra?
        [lost-1] Has ganado. ¡Ven y toma el timón!
        [lost-2] ¡Bravo! Lo mejor en cuarenta años.
        [lost-3] ¡Has vencido a la vieja morsa! Qué orgullo.
        [resigned-1] Un buen marino sabe volver a puerto.
        [resigned-2] Muy bien. Tomemos té con galletas.
    }

lines-admiral = { $line ->
       *[greeting-1] ¡Encantado! Te doy la mano. Las ocho.
        [greeting-2] Guardo un as en cada manga. Y tengo ocho.
        [greeting-3] Mi monóculo reluce. ¿Comenzamos?
        [greeting-4] ¡Qué honor! Llevo el sombrero de gala.
        [missed-1] ¿Agua? Curioso. Muy curioso.
        [missed-2] Todo va según el plan. O casi.
        [missed-3] Ha sido mi sexto brazo. Es novato.
        [missed-4] Cáspita. Olvidé que me llevaba una.
        [missed-5] Se me empañó el monóculo. Disculpa.
        [missed-6] Agua. ¡Con qué arte escondes la flota!
        [missed-7] Agua. Pasemos al plan número ocho.
        [missed-8] Digamos que eran fuegos artificiales.
        [hit-1] Tocado. ¡Vivan las matemáticas!
        [hit-2] ¡Como queríamos demostrar!
        [hit-3] ¡Tachán!
        [hit-4] ¡En el blanco! Lo sabía de buena tinta.
        [hit-5] Mil perdones, he sido yo.
        [hit-6] ¡Las cuentas salen a la perfección!
        [sank-1] Hundido. Mis disculpas a la tripulación.
        [sank-2] ¡Jaque y chof!
        [sank-3] Un barco exquisito. Gustará a los meros.
        [sank-4] Lo escribiré con mi propia tinta.
        [was-missed-1] Agua. ¡Pero qué curva tan elegante!
        [was-missed-2] Agua. Nunca me canso de ella.
        [was-missed-3] Agua. Les ocurre hasta a los genios.
        [was-missed-4] Chof, como decimos en el Almirantazgo.
        [was-missed-5] Agua. Estoy la mar de tranquilo.
        [was-missed-6] Agua. ¡Así avanza la ciencia!
        [was-missed-7] Agua. Gracias por regar mis algas.
        [was-missed-8] Agua, me temo. ¡No te desanimes!
        [was-hit-1] ¡Cielos! ¡Mi monóculo!
        [was-hit-2] ¡Brillante! No entraba en mis cálculos.
        [was-hit-3] ¡Recórcholis! Estoy sudando tinta.
        [was-hit-4] ¡Qué tiro! Se me han enredado los brazos.
        [was-hit-5] ¡Tocado! Mi enhorabuena, colega.
        [was-hit-6] ¡Pardiez! Eso ha estado… muy bien.
        [was-sunk-1] ¡Hundido! Me quito el sombrero.
        [was-sunk-2] Me llevo las ocho manos a la cabeza.
        [was-sunk-3] ¡Al fondo! Allí tengo un palacete.
        [was-sunk-4] ¡Soberbio! Terrible, pero soberbio.
        [was-sunk-5] Ese disparo hará correr ríos de tinta.
        [ring-1] ¡Un círculo! Qué bochorno.
        [ring-2] Disparé a un círculo. ¡Me pongo colorado!
        [ring-3] Ahí no había nada. Admito mi error.
        [not-your-turn-1] Un instante, por favor. Juego yo.
        [not-your-turn-2] ¡Chis! Estoy calculando.
        [not-your-turn-3] Disculpa, creo que es mi turno.
        [won-1] ¡Victoria! Necesité los ocho brazos.
        [won-2] Gracias por el duelo. ¿La revancha?
        [won-3] ¡Eres temible! ¿Jugamos de nuevo?
        [lost-1] ¡Has ganado! ¡Aplaudo a ocho brazos!
        [lost-2] Me has vencido. ¡Tuyo es mi sombrero!
        [lost-3] ¡Genial! ¿Me darías clases?
        [resigned-1] Saber parar también es un arte.
        [resigned-2] Muy bien. ¡Ha sido un placer!
    }
