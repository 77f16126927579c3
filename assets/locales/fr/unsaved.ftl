unsaved-sign = Cette partie n’est pas enregistrée ! Impossible de l’écrire dans { $folder } : { $cause }. Une partie en réseau attend que ce soit possible.
unsaved-question = Partie non enregistrée
unsaved-waiting = Enregistrement de la partie…
unsaved-consequence = Si tu pars maintenant, elle sera perdue. Tu peux d’abord l’enregistrer ailleurs.
unsaved-save = Enregistrer…
unsaved-leave = Partir quand même
unsaved-stay = Rester
