unsaved-sign = This game is not saved! It cannot be written in { $folder }: { $cause }. A network game waits until it can.
unsaved-question = This game is not saved
unsaved-waiting = Saving the game…
unsaved-consequence = If you leave now, it will be lost. You can save it somewhere else first.
unsaved-save = Save it…
unsaved-leave = Leave anyway
unsaved-stay = Stay
