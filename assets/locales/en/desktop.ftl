print-viewer-asked = The PDF should open in your viewer in a moment. If it does not, the file is { $path }
