print-viewer-asked = PDF powinien za chwilę otworzyć się w przeglądarce. Jeśli nie, oto plik: { $path }
