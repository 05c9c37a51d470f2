package shell

import (
	"chuhe/internal/library"
	"chuhe/screens/internal/ui"
)

// CollectionIcon stands for a collection of the library on any page.
func CollectionIcon(c library.Collection) ui.Icon {
	switch c {
	case library.MyGames:
		return ui.IconPerson
	case library.Imported:
		return ui.IconImport
	}
	return ui.IconBook
}
