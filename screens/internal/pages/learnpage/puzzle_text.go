package learnpage

import (
	"fmt"
	"time"

	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/words"
)

// taskTexts is what the puzzle page says of an attempt. The prompt stands under the goal until the task is solved.
type taskTexts struct {
	caption, goal, prompt, solved string
	next                          string // the button that goes on
	praise, helped, shown         string // the last remark, by how the task was solved
}

func describe(env *shell.Env, attempt practice.Attempt) (texts taskTexts) {
	switch attempt := attempt.(type) {
	case *practice.Line:
		return describeLine(env, attempt)
	case *practice.Mistake:
		texts = describeMistake(env, attempt)
	case *practice.Puzzle:
		texts = describePuzzle(env, attempt)
	}
	texts.next, texts.praise = env.Text("puzzle.onward"), env.Text("puzzle.solved")
	texts.helped, texts.shown = env.Text("puzzle.helped"), env.Text("puzzle.shown")
	return texts
}

func describePuzzle(env *shell.Env, p *practice.Puzzle) taskTexts {
	caption := env.Text("puzzle.your_rating", env.Profile.Puzzles.Get().Rating)
	if p.RatingChange != 0 {
		caption = env.Text("puzzle.rating_change", caption, fmt.Sprintf("%+d", p.RatingChange))
	}
	var themes []string
	for _, theme := range p.Themes {
		themes = append(themes, env.Text(theme.Key()))
	}
	prompt := env.Words.Solver(p.Position.Turn())
	if p.Strength != "" {
		prompt = words.Join(prompt, env.Text(p.Strength.Key()))
	}
	if goal := p.Themes[0]; goal == puzzle.LongMate || goal == puzzle.Defence {
		themes[0] = env.Text("puzzle.goal_"+string(goal), p.MateIn())
	}
	return taskTexts{
		caption: caption, goal: themes[0], prompt: prompt,
		solved: words.Join(append(themes[1:], env.Text("puzzle.difficulty", p.Rating))...),
	}
}

func describeMistake(env *shell.Env, m *practice.Mistake) taskTexts {
	solved := env.Text("puzzle.mistake_learnt")
	if !m.Learnt() {
		solved = env.Text("puzzle.mistake_returns", whenText(env, m.Due))
	}
	texts := taskTexts{
		caption: env.Words.Solver(m.Position.Turn()), goal: env.Text("puzzle.mistake_task"),
		prompt: env.Text("puzzle.mistake_played"), solved: solved,
	}
	if m.Once {
		texts.solved = ""
	}
	if m.Played.Move == rules.NoMove {
		texts.goal, texts.prompt = env.Text("puzzle.punish_task"), env.Text("puzzle.punish_prompt")
	}
	return texts
}

// whenText says how long it is until a time that is still to come.
func whenText(env *shell.Env, due time.Time) string {
	now := env.Clock.Now()
	if days := int(puzzle.DayOf(due.In(now.Location())) - puzzle.DayOf(now)); days > 0 {
		return env.Text("puzzle.in_days", days)
	}
	return env.Text("puzzle.soon")
}
