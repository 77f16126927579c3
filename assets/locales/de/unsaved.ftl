unsaved-sign = Dieses Spiel ist nicht gespeichert! Schreiben in { $folder } geht nicht: { $cause }. Ein Netzwerkspiel wartet so lange.
unsaved-question = Das Spiel ist nicht gespeichert
unsaved-waiting = Das Spiel wird gespeichert…
unsaved-consequence = Wenn du jetzt gehst, ist es weg. Du kannst es vorher woanders speichern.
unsaved-save = Speichern…
unsaved-leave = Trotzdem gehen
unsaved-stay = Bleiben
