package sharepage

import (
	"bytes"
	"fmt"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/poster"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// longestFilm is in plies. All the frames are in memory at once, at about 200 kB each.
const longestFilm = 400

// filmOf is the line that a cursor is in, from its start to its end. It leaves the cursor where it was.
func filmOf(w *words.Words, kind kinds.Kind, entry library.Entry, at *record.Cursor, flipped bool) (film poster.Film) {
	defer at.GoTo(at.Node())
	line, caption := at.Line(), ""
	at.GoTo(at.Record().Root)
	for ply, node := range line {
		film.Frames = append(film.Frames, poster.Frame{Board: kind.Diagram(at, flipped).Draw, Caption: caption})
		caption = fmt.Sprintf("%d. %s", kind.MoveNumber(at.First(), ply), kind.Spell(at.Board(), node.Move))
		at.GoTo(node)
	}
	film.End = describe(w, kind, entry, at, kind.Diagram(at, flipped))
	return film
}

// filmRow is nil for a position without moves.
func (p *page) filmRow() fyne.CanvasObject {
	env := p.env
	switch {
	case p.plies == 0:
		return nil
	case p.plies > longestFilm:
		return row(ui.IconPlay, env.Text("share.film"), env.Text("share.film_too_long", longestFilm))
	}
	film := content{name: p.name + ".gif", mediaType: "image/gif", slow: true, data: func() ([]byte, error) {
		var file bytes.Buffer
		err := p.film.WriteGIF(&file)
		return file.Bytes(), err
	}}
	return row(ui.IconPlay, env.Text("share.film"), env.Text("share.film_detail"), p.sendTool(film), p.saveTool(film))
}
