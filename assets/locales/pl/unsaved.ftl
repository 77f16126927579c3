unsaved-sign = Gra nie jest zapisana! Nie da się jej zapisać w { $folder }: { $cause }. Gra przez sieć poczeka, aż się uda.
unsaved-question = Ta gra nie jest zapisana
unsaved-waiting = Zapisywanie gry…
unsaved-consequence = Jeśli teraz wyjdziesz, przepadnie. Możesz najpierw zapisać ją gdzie indziej.
unsaved-save = Zapisz ją…
unsaved-leave = Wyjdź mimo to
unsaved-stay = Zostań
