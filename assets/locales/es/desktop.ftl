print-viewer-asked = El PDF se abrirá en tu visor enseguida. Si no, el archivo es { $path }
