package choices

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// FaceToFace is the switch for two players who sit at opposite ends of the device.
func FaceToFace(env *shell.Env) fyne.CanvasObject {
	set := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, on bool) { s.FaceToFace = on }))
	return ui.Group(ui.Toggle(ui.IconPeople, env.Text("game.face_to_face"), env.Text("game.face_to_face_detail"), env.Settings().FaceToFace, set))
}
