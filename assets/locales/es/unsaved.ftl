unsaved-sign = ¡Esta partida no está guardada! No se puede escribir en { $folder }: { $cause }. Una partida por la red espera hasta que se pueda.
unsaved-question = Partida sin guardar
unsaved-waiting = Guardando la partida…
unsaved-consequence = Si sales ahora, se perderá. Antes puedes guardarla en otro sitio.
unsaved-save = Guardar…
unsaved-leave = Salir sin guardar
unsaved-stay = Quedarme
