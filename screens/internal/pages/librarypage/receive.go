package librarypage

import (
	"strings"
	"time"

	"chuhe/internal/library"
	"chuhe/screens/internal/ui"
)

// GatherTime is how long a file waits for others that were sent with it, since they arrive one by one.
const GatherTime = 150 * time.Millisecond

// Receive imports what has come from outside the app, whichever page is showing. Back leads to that page again.
func (o *Opener) Receive(source library.Source) {
	o.arrived = append(o.arrived, source)
	o.gathering.Set(GatherTime, o.importArrived)
}

func (o *Opener) importArrived() {
	nav := o.Env.Nav
	importing := o.startImport(o.arrived...)
	importing.received, o.arrived = true, nil
	if nav.Urgent() == nil {
		nav.Interrupt(importing)
	}
}

// mention tells in a few words how an import has ended whose page is not open.
func (p *ImportPage) mention() {
	env, lines := p.env, p.tallyLines()
	_, _, verdict := p.verdict()
	if len(lines) == 0 { // an export of no games
		lines = []string{verdict}
	} else if p.err != nil || p.hasFaults() {
		lines = []string{env.Text("import.verdict", verdict, lines[len(lines)-1])}
	}
	if urgent := env.Nav.Urgent(); urgent != nil {
		urgent.Mention(lines[0])
		return
	}
	env.Dialogs.ToastWithAction(strings.Join(lines, "\n"), ui.IconEye, env.Text("import.show"), func() {
		env.Nav.Interrupt(p)
		p.showGames()
	})
}
