package res

import (
	_ "embed"
	"strings"
)

//go:generate go run ../tools/licences licences.txt

var (
	//go:embed font/OFL.txt
	fontLicence string
	//go:embed licences.txt
	libraryLicences string
)

// Licence is the terms of something by others that is built into the app.
type Licence struct{ Name, Text string }

// Licences returns those of the font and of every library.
func Licences() []Licence {
	licences := []Licence{{Name: "LXGW WenKai", Text: fontLicence}}
	for _, entry := range strings.Split(libraryLicences, "\n==== ")[1:] {
		name, text, _ := strings.Cut(entry, "\n")
		licences = append(licences, Licence{Name: name, Text: strings.TrimSpace(text)})
	}
	return licences
}
