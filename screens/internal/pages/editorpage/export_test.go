package editorpage

var TrayPiece = trayPiece
