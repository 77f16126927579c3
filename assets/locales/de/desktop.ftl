print-viewer-asked = Das PDF sollte sich gleich öffnen. Falls nicht: Die Datei ist { $path }
