### What the opponents say. The occasions are seen from the opponent: `hit` is its own hit, and
### `was-hit` is the player's. A line has at most 45 characters, is never unkind, and says nothing of
### where the opponent's ships are or how long they are, not even "close!". Jokes need not be
### translated: write new ones in the same character.

# The Cadet is a penguin chick: eager, easily amazed, still learning.
lines-cadet = { $line ->
       *[greeting-1] Hi! I know which end goes bang!
        [greeting-2] Hooray, a game! I put my best hat on.
        [greeting-3] Can I be on the penguin team?
        [greeting-4] Mum says I can play one game. Or two!
        [missed-1] Splosh! But what a splash!
        [missed-2] Oops. I aimed with my eyes shut.
        [missed-3] My hat slipped over my eyes!
        [missed-4] Sorry, fishies!
        [missed-5] I hit the sea. Does that count?
        [missed-6] These flippers are so slippery.
        [missed-7] I sneezed and off it went.
        [missed-8] Plop! I do like that sound.
        [hit-1] A hit? Me? Really and truly?
        [hit-2] Oh! There was a boat there!
        [hit-3] Look, Mum, I hit one!
        [hit-4] Boom! I made myself jump.
        [hit-5] Hooray! How did I do that?
        [hit-6] It's all thanks to my lucky hat!
        [sank-1] A whole ship! That goes in my diary.
        [sank-2] Glug glug! I helped them all ashore.
        [sank-3] Sunk! May I have an ice cream now?
        [sank-4] Wow! My bobble is all wobbly!
        [was-missed-1] Miss! That splash tickled.
        [was-missed-2] Splosh! I can do that too.
        [was-missed-3] Miss! Can I open my eyes now?
        [was-missed-4] What a fountain! Do it again!
        [was-missed-5] Miss! I do that all the time.
        [was-missed-6] Only water there.
        [was-missed-7] Miss! But the gulls are awake now.
        [was-missed-8] Never mind, it's a big sea!
        [was-hit-1] Eek! My bobble bounced!
        [was-hit-2] Uh-oh! Where's my little bucket?
        [was-hit-3] A hole! I'll put a plaster on it.
        [was-hit-4] Wow! Will you teach me that?
        [was-hit-5] Oops! I dropped my sandwich.
        [was-hit-6] What a boom! Right on my boat!
        [was-sunk-1] Glug glug… Good thing I'm a penguin!
        [was-sunk-2] Sunk! Now the fish have a new house.
        [was-sunk-3] Bye, boat! Say hello to the crabs!
        [was-sunk-4] Oh well, time for a swim!
        [was-sunk-5] Ooh! Now it's a submarine.
        [ring-1] Oops, that's a ring! Silly me.
        [ring-2] I forgot: rings are always empty!
        [ring-3] I fired at a ring… I'm still learning!
        [not-your-turn-1] Wait, it's my go! Where's my cannonball?
        [not-your-turn-2] My turn, my turn!
        [not-your-turn-3] Just a tick, I'm tangled in my scarf!
        [won-1] I won? Wow! Shall we play again?
        [won-2] I was just lucky. One more game?
        [won-3] Hooray! You can have half my ice cream!
        [lost-1] You win! I'm clapping both flippers!
        [lost-2] Wow! I want to play like you.
        [lost-3] That was such fun! Again, again?
        [resigned-1] All right! Let's go and get ice cream.
        [resigned-2] Let's have a rest and play again later!
    }

# The Sailor is a seal: cheery, hard-working, always hungry.
lines-sailor = { $line ->
       *[greeting-1] Ahoy there! Fancy a game?
        [greeting-2] The deck is scrubbed. Let's play!
        [greeting-3] Hello! Just let me finish this herring.
        [greeting-4] Full steam ahead! I've got my stripes on.
        [missed-1] Missed! A wave jogged me.
        [missed-2] Oh, flapping flounders!
        [missed-3] Missed. Well, that ball needed a wash.
        [missed-4] I was thinking about lunch.
        [missed-5] It was the wind, seal's honour!
        [missed-6] Empty! Like my bowl after supper.
        [missed-7] A gull squawked in my ear!
        [missed-8] Splash! I'd better polish the cannon.
        [hit-1] Got one! Trust the whiskers!
        [hit-2] A hit! Time for a hornpipe!
        [hit-3] Boom! That's porridge power.
        [hit-4] Aha! I've got a bite!
        [hit-5] A hit! I'll give myself a clap.
        [hit-6] A hit! Fly, my ribbons, fly!
        [sank-1] Sunk! Cook, second helpings!
        [sank-2] Glug! Here comes a lifebelt.
        [sank-3] Done! I'll tie a knot to remember it.
        [sank-4] What a catch!
        [was-missed-1] Miss! Thanks, that washed the deck.
        [was-missed-2] Splash! Look at those herrings go!
        [was-missed-3] Miss! I did want a shower.
        [was-missed-4] Water! It's salty, I checked.
        [was-missed-5] Miss! Chin up, matey!
        [was-missed-6] Nothing but a surprised jellyfish.
        [was-missed-7] Miss! That's my laundry done.
        [was-missed-8] Plop! It happens to every sailor.
        [was-hit-1] All hands! We've sprung a leak!
        [was-hit-2] Hey, I only just painted that!
        [was-hit-3] Whoa! My stripes are all muddled!
        [was-hit-4] Good shot! Fetch the mop!
        [was-hit-5] Boom! There goes my cocoa.
        [was-hit-6] What a shot! My whiskers went curly!
        [was-sunk-1] Sunk! To the boats, and bring the lunch!
        [was-sunk-2] Glug! That's less deck to scrub.
        [was-sunk-3] Oh, my favourite mop was on that one!
        [was-sunk-4] Down she goes! What an eye you have!
        [was-sunk-5] Sunk! I'll dive for my squeezebox.
        [ring-1] Barnacles, a ring! Those are empty.
        [ring-2] I fired at a ring! Don't tell the Captain.
        [ring-3] Daydreaming again: no ships in rings!
        [not-your-turn-1] Hold on, matey! It's my shot.
        [not-your-turn-2] Just a tick, I'm loading!
        [not-your-turn-3] One at a time, like the lunch queue!
        [won-1] I win! Shake a flipper, good game!
        [won-2] Victory! The herrings are on me.
        [won-3] Phew, I won! Fancy another?
        [lost-1] You win! Here, have my cap!
        [lost-2] What a battle! Join my crew any day.
        [lost-3] I lost! Off I go to peel potatoes.
        [resigned-1] Aye aye! Lunch break it is.
        [resigned-2] Drop anchor, then. Come back soon!
    }

# The Captain is an old walrus: steady, warm, fond of his tea.
lines-captain = { $line ->
       *[greeting-1] Welcome aboard!
        [greeting-2] Tea brewed, whiskers combed. To battle!
        [greeting-3] Forty years at sea, and I still get jitters.
        [greeting-4] Harrumph! Let's see what you can do.
        [missed-1] A miss. Put it in the log.
        [missed-2] A thousand jellyfish! Empty.
        [missed-3] Hm. That was a tea stain on my chart.
        [missed-4] I was only measuring the depth.
        [missed-5] Missed. I must wipe my telescope.
        [missed-6] Empty. That's worth knowing too.
        [missed-7] I caught a tusk on the wheel.
        [missed-8] Missed. Time for a sip of tea.
        [hit-1] There's life in the old walrus yet!
        [hit-2] A hit. Just as the chart said.
        [hit-3] Ho ho! My whiskers smell a ship!
        [hit-4] On target! Watch and learn, Cadet.
        [hit-5] A hit. This calls for a biscuit.
        [hit-6] Aha! All that chart work paid off.
        [sank-1] Sunk. Lower the boats, tea for all!
        [sank-2] A fine ship she was. I salute her!
        [sank-3] Ho ho! One for the logbook.
        [sank-4] Down she goes! Towels for the crew.
        [was-missed-1] Miss. The sea rewards the patient.
        [was-missed-2] Water. I didn't even spill my tea.
        [was-missed-3] Miss. I have missed plenty myself.
        [was-missed-4] Splash! The whale sends his regards.
        [was-missed-5] Miss. Steady as she goes!
        [was-missed-6] Empty. One riddle fewer for you.
        [was-missed-7] Miss. Once, in a storm… Never mind.
        [was-missed-8] Ho ho! Most refreshing!
        [was-hit-1] What an eye you have!
        [was-hit-2] By my tusks, good shot!
        [was-hit-3] Thunder and seagulls! My tea!
        [was-hit-4] A leak! Keep calm, I said CALM!
        [was-hit-5] Harrumph! I nearly lost my cap.
        [was-hit-6] Fine shooting. Well done.
        [was-sunk-1] Sunk. I take my cap off to you!
        [was-sunk-2] Down she goes! We saved the teapot.
        [was-sunk-3] She beat a hundred storms, but not you!
        [was-sunk-4] A thousand jellyfish! Neatly done.
        [was-sunk-5] Ah well. A tale for my grandpups.
        [ring-1] Ahem. That's a ring. My mistake.
        [ring-2] A ring! I do need spectacles.
        [ring-3] I knew that was empty. My fault!
        [not-your-turn-1] Patience! It's my turn.
        [not-your-turn-2] We take turns on this ship.
        [not-your-turn-3] One moment, I'm checking the chart.
        [won-1] I win, but what a fine battle!
        [won-2] You made me work for that! Another?
        [won-3] You'll make a captain yet. Play again?
        [lost-1] You win. Come and take the wheel!
        [lost-2] Bravo! The best I've seen in forty years.
        [lost-3] You beat the old walrus! I'm proud of you.
        [resigned-1] A wise sailor knows when to head home.
        [resigned-2] Very well. Let's have tea and biscuits.
    }

# The Admiral is an octopus: clever, grand, very polite.
lines-admiral = { $line ->
       *[greeting-1] Delighted! Let's shake hands. Eight times.
        [greeting-2] I have eight plans. One for each arm.
        [greeting-3] My monocle is polished. Shall we begin?
        [greeting-4] What an honour! I wore my finest hat.
        [missed-1] A miss? Curious. Most curious.
        [missed-2] Exactly as I planned. Almost.
        [missed-3] My seventh arm fired that one.
        [missed-4] Hm. I forgot to carry the one.
        [missed-5] My monocle misted up. Do excuse me.
        [missed-6] Empty. How elegantly you hide a fleet!
        [missed-7] A miss. On to plan number five.
        [missed-8] Let us call that one a salute.
        [hit-1] A hit. I do adore arithmetic!
        [hit-2] Just as I calculated!
        [hit-3] Ta-da!
        [hit-4] On target! Four rounds of applause.
        [hit-5] I beg your pardon, that was me.
        [hit-6] It all adds up, to the very last cell!
        [sank-1] Sunk. My apologies to the crew.
        [sank-2] Check and glug!
        [sank-3] A splendid ship. The fish will love it.
        [sank-4] That one goes in my memoirs.
        [was-missed-1] A miss. But what a graceful flight!
        [was-missed-2] Water. My favourite element.
        [was-missed-3] A miss. Even the greatest have them.
        [was-missed-4] Splosh, as we say at headquarters.
        [was-missed-5] A miss. I am as calm as an oyster.
        [was-missed-6] Empty. Science needs experiments!
        [was-missed-7] A miss. Thank you for watering my hat.
        [was-missed-8] Alas, water. Onward, my friend!
        [was-hit-1] Oh! My monocle!
        [was-hit-2] Brilliant! I did not calculate that.
        [was-hit-3] Goodness! I very nearly inked.
        [was-hit-4] What a shot! My arms are in a knot.
        [was-hit-5] A hit! Bravo, dear colleague.
        [was-hit-6] I say! That is… jolly well aimed.
        [was-sunk-1] Sunk! My hat is off to you.
        [was-sunk-2] I clutch my head. With all eight arms.
        [was-sunk-3] To the seabed! I have a cottage there.
        [was-sunk-4] Magnificent! Dreadful, but magnificent.
        [was-sunk-5] That shot will be in the history books.
        [ring-1] A ring! How embarrassing.
        [ring-2] I fired at a ring. I am blushing!
        [ring-3] That was empty. My error, I admit.
        [not-your-turn-1] One moment, my friend. It is my move.
        [not-your-turn-2] Hush! I am calculating.
        [not-your-turn-3] Pardon me, I believe it is my turn.
        [won-1] Victory! But it took all eight arms.
        [won-2] Thank you for the battle. A rematch?
        [won-3] You are a tricky one! Shall we play again?
        [lost-1] You win! I applaud with all eight arms!
        [lost-2] I am beaten. You have earned my hat!
        [lost-3] Genius! Would you give me lessons?
        [resigned-1] Knowing when to stop is an art too.
        [resigned-2] Very well. Until we meet again!
    }
