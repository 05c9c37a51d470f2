package studypage

import (
	"context"

	"fyne.io/fyne/v2"

	"chuhe/internal/endgame"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/task"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// solver solves the ending on the board for the analysis, if it is small enough and not built in.
type solver struct {
	env   *shell.Env
	cache store.Disk
	// changed is called when the work has ended, or has been declined.
	changed func()

	set  *endgame.Set
	work task.Task
	// ending is being solved, or was the last to be. The player has cancelled declined.
	ending, declined endgame.Material
	done             float32
	bar              *ui.ProgressBar
	row              fyne.CanvasObject
}

// follow starts on a board's ending, unless it is known or under way.
func (s *solver) follow(board record.Board) {
	xiangqi, ok := board.(*record.XiangqiBoard)
	if !ok {
		return
	}
	ending, lacks := s.set.Lacks(rules.NewLine(xiangqi.Position()))
	if !lacks || ending == s.declined {
		s.stop()
	} else if !s.work.Running() || ending != s.ending {
		s.start(ending)
	}
}

func (s *solver) start(ending endgame.Material) {
	s.set, s.ending, s.done, s.row = nil, ending, 0, nil // the old tables would double the memory
	s.work.Start(func(ctx context.Context, post func(func())) func() {
		set, _ := endgame.Open(ctx, ending, s.cache, task.Stepwise(post, s.advance)) // it fails only if it is stopped
		return func() {
			s.set = set
			s.changed()
		}
	})
}

func (s *solver) advance(done float32) {
	s.done = done
	if s.row != nil {
		s.bar.Set(done)
	}
}

func (s *solver) stop() { s.work.Stop() }

// rows returns the row that shows the work, while there is any.
func (s *solver) rows() []fyne.CanvasObject {
	if !s.work.Running() {
		return nil
	}
	if s.row == nil { // made once, so that a redrawing does not take Cancel from under a finger
		s.bar = ui.NewProgressBar(s.done)
		cancel := ui.Tool(ui.IconClose, s.env.Text("common.cancel"), func() {
			s.declined = s.ending
			s.changed()
		})
		s.row = ui.HBox(8, ui.Grow(ui.Column(4, ui.NewLabel(s.env.Text("ending.solving"), ui.Caption), s.bar)), ui.ToolBox(58, cancel))
	}
	return []fyne.CanvasObject{s.row}
}
