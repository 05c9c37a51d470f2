package xiangqi

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// Coordinates returns the labels for the board's edge that suit a notation.
func Coordinates(notation prefs.Notation) art.Coordinates {
	return map[prefs.Notation]art.Coordinates{prefs.Chinese: art.FileNumbers, prefs.WXF: art.FileDigits, prefs.Vietnamese: art.FileDigits, prefs.ICCS: art.ICCS}[notation]
}

// Style is the look that the settings ask for.
func Style(env *shell.Env) xiangqiview.Style {
	s := env.Settings()
	return xiangqiview.Style{
		Pictures: s.Pictures, Coordinates: Coordinates(env.Words.Notation()),
		Material: kinds.Material(s.Board), Set: kinds.PieceSet(s.Pieces), LessMotion: s.LessMotion,
	}
}

// Piece is the picture of a piece, in the player's style.
func Piece(env *shell.Env, piece rules.Piece, size float32) fyne.CanvasObject {
	return xiangqiview.NewPiece(piece, Style(env), size)
}

// PieceSetChoice chooses between characters and pictures, and builds the page again to show them.
func PieceSetChoice(env *shell.Env) fyne.CanvasObject {
	sample := func(pictures bool) fyne.CanvasObject {
		style := Style(env)
		style.Pictures = pictures
		return ui.Center(ui.HBox(0,
			xiangqiview.NewPiece(rules.NewPiece(rules.Red, rules.Horse), style, 44),
			xiangqiview.NewPiece(rules.NewPiece(rules.Black, rules.Elephant), style, 44)))
	}
	choose := shell.SaveSetting(env, func(s *prefs.Settings, pictures bool) { s.Pictures = pictures })
	return ui.Choice(0, []ui.Option[bool]{
		{Value: false, Text: env.Text("settings.characters"), Picture: sample(false)},
		{Value: true, Text: env.Text("settings.pictures"), Picture: sample(true)},
	}, env.Settings().Pictures, shell.ThenRebuild(env, choose))
}

func (k kind) SettingsSection() fyne.CanvasObject {
	env := k.env
	confirm := shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.ConfirmMoves = on })
	guard := shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.Guard = on })
	return ui.Column(18,
		ui.Section(env.Text("settings.pieces"), PieceSetChoice(env)),
		ui.Section(env.Text("settings.notation"), notationChoice(env)),
		ui.Section(env.Text("settings.moving"), ui.Group(
			ui.Toggle(ui.IconCheck, env.Text("settings.confirm"), env.Text("settings.confirm_detail"), env.Settings().ConfirmMoves, confirm),
			ui.Toggle(ui.IconWarning, env.Text("advice.guard"), env.Text("advice.guard_detail"), env.Settings().Guard, guard))))
}

// centralCannon is the move that shows what a notation looks like.
var centralCannon = rules.NewMove(rules.NewPoint(7, 2), rules.NewPoint(4, 2))

func notationChoice(env *shell.Env) fyne.CanvasObject {
	var options []ui.Option[prefs.Notation]
	for _, notation := range env.Words.Notations() {
		text := env.Text("settings.notation_"+string(notation)) + "\n" + env.Words.MoveIn(notation, rules.Start(), centralCannon)
		options = append(options, ui.Option[prefs.Notation]{Value: notation, Text: text})
	}
	columns := len(options)
	if columns > 3 { // a move in Chinese needs a third of the smallest screen
		columns = 2
	}
	return ui.Choice(columns, options, env.Words.Notation(), shell.SaveSetting(env, func(s *prefs.Settings, n prefs.Notation) { s.Notation = n }))
}
