package apptest

import "chuhe/internal/coach/drill"

// AwaitDrill lets a drill think and play until it wants the player again.
func (p *Phone) AwaitDrill(d *drill.Drill) {
	p.T.Helper()
	for ; ; p.Pass(drill.TakeBackPause) {
		if p.WaitFor("the coach", func() bool { return !d.Searching() && d.Phase() != drill.Waiting }); d.Phase() != drill.Answering {
			return
		}
	}
}

// SolveDrill touches the right moves to the end, without asking for a hint.
func (p *Phone) SolveDrill(d *drill.Drill) {
	p.T.Helper()
	for p.AwaitDrill(d); d.Phase() == drill.Asking; p.AwaitDrill(d) {
		move, err := d.Exercise().Hint(p.T.Context())
		if err != nil {
			p.T.Fatal(err)
		}
		p.Touch(move.String())
	}
	p.Settle()
}
