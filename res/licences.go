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
	//go:embed opencc.txt
	openCCLicence string
)

// Licence is the terms of something by others that is built into the app.
type Licence struct{ Name, Text string }

const gamesCredit = `The opening book holds figures counted from the games of Yu-Han Tseng and Bo-Nian Chen (2026), Chinese Chess Practical Dataset, https://github.com/Yvonne761/Chinese-Chess-Practical-Dataset, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0).

Duplicates, short games and games without a result were left out, and the moves were converted and counted. The games themselves are not part of Chuhe.

The codes and Chinese names of the openings are those of ECCO, the classification by xqbase.com.`

// Licences returns those of the font, the sources of data and every library.
func Licences() []Licence {
	licences := []Licence{{Name: "LXGW WenKai", Text: fontLicence}, {Name: "Chinese Chess Practical Dataset", Text: gamesCredit}}
	licences = append(licences, Licence{Name: "OpenCC", Text: openCCLicence})
	for _, entry := range strings.Split(libraryLicences, "\n==== ")[1:] {
		name, text, _ := strings.Cut(entry, "\n")
		licences = append(licences, Licence{Name: name, Text: strings.TrimSpace(text)})
	}
	return licences
}
