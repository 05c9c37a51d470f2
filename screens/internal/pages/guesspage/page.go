// Package guesspage has the player guess the moves of one side of a xiangqi game.
package guesspage

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/coach/guess"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/task"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// replyPause lets the player see one move before the next is made.
const replyPause = 700 * time.Millisecond

// stage is what the page waits for.
type stage uint8

const (
	choosing  stage = iota // a side
	playing                // a guess, or the game's next move
	judging                // the engine
	comparing              // the player, who is looking at both moves
	finished
)

type page struct {
	env     *shell.Env
	analyst review.Analyst
	entry   library.Entry
	nodes   []*record.Node // the game's moves
	first   guess.Round    // where every round begins

	stage   stage
	round   guess.Round
	guess   rules.Move // that is being judged
	answer  guess.Answer
	asked   guess.Round // as it stood at that answer
	remark  string
	flipped bool
	judge   task.Task
	pause   clock.Timer

	board         *xiangqi.Board
	caption       *ui.Label
	progress      *ui.ProgressBar
	text, actions *fyne.Container
	scroll        *ui.Scroll
}

// New returns the page for a game's main line, from after so many of its plies.
func New(env *shell.Env, analyst review.Analyst, entry library.Entry, plies int) shell.Page {
	analyst.Cache = nil // a guess should not wait for an ending to be solved
	analyst.Judging = entry.Record.Variant.Judging.Rules()
	p := &page{env: env, analyst: analyst, entry: entry, nodes: entry.Record.Root.End().Path(), judge: env.NewTask(), pause: env.NewTimer()}
	moves := game.XiangqiMoves(entry.Record.MainLine())
	start, _ := entry.Record.Variant.StartPosition() // the study board has shown it
	p.first = guess.New(start, moves, plies, rules.Red)
	p.round = p.first
	return p
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	p.board = xiangqi.NewBoard(env, kinds.Host{
		OnMove: p.try, OnRefused: p.say, OnPending: func(_, prompt string) { p.say(prompt) }, OnClear: func() { p.say("") },
	})
	p.caption, p.progress = shell.NewCaption(""), ui.NewProgressBar(0)
	p.text, p.actions = ui.Column(4), ui.Stack()
	p.scroll = ui.NewScroll(ui.Readable(ui.Pad(ui.Margin, 4, p.text)))
	p.draw()
	return ui.Stage{
		Bar: env.CaptionedBar(env.Text("guess.title"), p.caption, env.SoundTool()), Board: p.board.Object(),
		Below: ui.Readable(ui.Pad(ui.Margin, 4, p.progress)), Panel: p.scroll, Actions: ui.Readable(ui.Pad(4, 4, p.actions)),
		Aspect: p.board.Aspect(), PanelMin: ui.Scaled(88),
	}.Build()
}

func (p *page) Enter() {
	if p.stage == judging {
		p.startJudging()
	}
	p.playOn()
}

func (p *page) Leave() {
	p.judge.Stop()
	p.pause.Stop()
}

func (p *page) say(remark string) {
	if remark != p.remark {
		p.remark = remark
		p.drawText()
	}
}

// roundOf returns a fresh round for a side.
func (p *page) roundOf(side rules.Color) guess.Round {
	round := p.first
	round.Side = side
	return round
}

func (p *page) begin(side rules.Color) {
	p.stage, p.round, p.answer, p.flipped = playing, p.roundOf(side), guess.Answer{}, side == rules.Black
	p.draw()
	p.playOn()
}

func (p *page) again() {
	p.stage, p.round, p.answer = choosing, p.first, guess.Answer{}
	p.draw()
}

// playOn makes the game's next move after a pause, unless the player is to guess it.
func (p *page) playOn() {
	switch {
	case p.stage != playing || p.round.Asking():
	case p.round.Over():
		p.pause.Set(max(replyPause, p.board.Remaining()), p.finish)
	default:
		p.pause.Set(max(replyPause, p.board.Remaining()), p.advance)
	}
}

func (p *page) advance() {
	p.stage, p.round = playing, p.round.Advance()
	p.draw()
	p.env.Platform.Feedback(p.board.MoveSound())
	p.playOn()
}

func (p *page) finish() {
	p.Leave()
	p.stage = finished
	p.draw()
}

func (p *page) try(move game.Move) {
	p.stage, p.guess = judging, move.Xiangqi()
	p.draw()
	p.env.Platform.Feedback(p.board.MoveSound())
	p.startJudging()
}

func (p *page) startJudging() {
	round, analyst, move := p.round, p.analyst, p.guess
	p.judge.Start(func(ctx context.Context, _ func(func())) func() {
		after, answer, err := round.Try(ctx, analyst, move)
		if err != nil {
			return nil // only being stopped fails it, since the moves are legal
		}
		return func() { p.answered(after, answer) }
	})
}

func (p *page) answered(round guess.Round, answer guess.Answer) {
	p.stage, p.round, p.asked, p.answer = comparing, round, round, answer
	if answer.Verdict == guess.Same { // it is on the board already
		p.stage, p.round = playing, round.Advance()
	} else {
		p.env.Platform.Feedback(sound.Notice)
	}
	p.draw()
	p.playOn()
}

func (p *page) hint() {
	p.round = p.round.Hint()
	p.draw()
}
