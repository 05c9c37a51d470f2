package kinds

import (
	"slices"

	"chuhe/screens/internal/art"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// The names under which the settings store a board's material and a set of pieces.
var (
	MaterialNames = [art.NumMaterials]string{art.Wood: "wood", art.Paper: "paper", art.Celadon: "celadon", art.Rosewood: "rosewood", art.Night: "night"}
	PieceSetNames = [art.NumPieceSets]string{art.Ivory: "ivory", art.Boxwood: "boxwood", art.Lacquer: "lacquer", art.Jade: "jade", art.Ebony: "ebony"}
)

// Material returns the one with a name, or else the one that suits the theme.
func Material(name string) art.Material { return named(MaterialNames[:], name, art.Wood, art.Night) }

// PieceSet returns the one with a name, or else the one that suits the theme.
func PieceSet(name string) art.PieceSet { return named(PieceSetNames[:], name, art.Ivory, art.Ebony) }

func named[T ~uint8](names []string, name string, light, dark T) T {
	switch i := slices.Index(names, name); {
	case i >= 0:
		return T(i)
	case ui.IsDark():
		return dark
	default:
		return light
	}
}

// Inscription returns the words of a key as they are written on the board.
func Inscription(env *shell.Env, key string) art.Inscription {
	text, caption := env.Words.InCharacters(key)
	return art.Inscription{Text: text, Caption: caption}
}
