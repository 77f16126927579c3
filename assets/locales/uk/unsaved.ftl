unsaved-sign = Гру не збережено! Її не вдається записати в { $folder }: { $cause }. Гра через мережу зачекає, доки запис не запрацює.
unsaved-question = Цю гру не збережено
unsaved-waiting = Зберігаємо гру…
unsaved-consequence = Якщо вийти зараз, вона зникне. Можна спершу зберегти її в іншому місці.
unsaved-save = Зберегти її…
unsaved-leave = Однаково вийти
unsaved-stay = Залишитися
