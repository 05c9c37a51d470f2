package words

import (
	"errors"
	"strings"

	"chuhe/internal/opening"
	"chuhe/internal/repertoire"
)

// Opening returns the short name of an opening, or "" for no code.
func (w *Words) Opening(code opening.Code) string {
	name, _ := w.openingParts(code)
	return name
}

// Variation returns what sets a code apart from others of the same name. It may be "".
func (w *Words) Variation(code opening.Code) string {
	_, variation := w.openingParts(code)
	return variation
}

// OpeningInFull returns an opening's code, name and variation. It may need several lines.
func (w *Words) OpeningInFull(code opening.Code) string {
	name, variation := w.openingParts(code)
	return Join(strings.TrimSpace(string(code)+" "+name), variation)
}

func (w *Words) openingParts(code opening.Code) (name, variation string) {
	if code == "" {
		return "", ""
	}
	name, variation, _ = strings.Cut(w.Text("opening."+string(code)), " | ")
	return name, variation
}

// RepertoireError says why a line cannot be marked.
func (w *Words) RepertoireError(err error) string {
	switch {
	case errors.Is(err, repertoire.ErrNoOwnMove):
		return w.Text("repertoire.no_own_move")
	case errors.Is(err, repertoire.ErrTooLong):
		return w.Text("repertoire.too_long", repertoire.MaxPlies/2)
	case errors.Is(err, repertoire.ErrFull):
		return w.Text("repertoire.full", repertoire.MaxLines)
	}
	return w.Fault(err)
}
