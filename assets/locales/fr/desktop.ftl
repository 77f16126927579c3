print-viewer-asked = Le PDF va s’ouvrir dans un instant. Sinon, le fichier est { $path }
