unsaved-sign = Игра не сохранена! Её не получается записать в { $folder }: { $cause }. Игра по сети подождёт, пока запись не заработает.
unsaved-question = Эта игра не сохранена
unsaved-waiting = Сохраняем игру…
unsaved-consequence = Если уйти сейчас, она пропадёт. Можно сначала сохранить её в другое место.
unsaved-save = Сохранить её…
unsaved-leave = Всё равно уйти
unsaved-stay = Остаться
