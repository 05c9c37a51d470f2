package shell

// SayMove tells of a move aloud: in full through a screen reader, or else briefly if the player has asked for spoken moves.
func (e *Env) SayMove(brief, full string) {
	settings := e.Settings()
	if e.Platform.ScreenReaderOn() {
		e.Platform.Announce(full)
	} else if settings.SpeakMoves && !settings.Muted {
		e.Platform.Speak(brief, string(e.Words.Language()))
	}
}
