package profile_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// progress is how far a game has come. No action of the test lowers any of its numbers.
type progress struct{ plies, over, comment, name int }

func (p progress) max(q progress) progress {
	return progress{max(p.plies, q.plies), max(p.over, q.over), max(p.comment, q.comment), max(p.name, q.name)}
}

func progressOf(e library.Entry) (p progress) {
	p.plies = len(e.Record.MainLine())
	if e.Record.Result != game.Undecided {
		p.over = 1
	}
	p.comment, _ = strconv.Atoi(e.Record.Root.Comment)
	p.name, _ = strconv.Atoi(e.Name)
	return p
}

// table is one of the three places where the test plays.
type table struct {
	game  func(id, moves string) play.Saved
	moves []string
	save  func(play.Saved)
	id    string
}

type player struct {
	*profiletest.Device
	t      *testing.T
	random *rand.Rand
	tables []*table
	step   int

	refused []string          // the beginnings of names that cannot be written
	kills   []*storetest.Disk // the disk before each write that has yet to be checked

	done    map[string]progress // all that the player has done
	onDisk  map[string]progress // the most that a kill has left so far
	deleted map[string]bool     // a kill may leave these out
}

func newPlayer(t *testing.T, seed uint64) *player {
	p := &player{
		Device: profiletest.New(t), t: t, random: rand.New(rand.NewPCG(seed, 0)),
		done: map[string]progress{}, onDisk: map[string]progress{}, deleted: map[string]bool{},
	}
	pieces := strings.Fields("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7")
	saveGame := func(saved play.Saved) { p.SaveGame(saved, nil) }
	p.tables = []*table{
		{game: xiangqi, moves: pieces, save: saveGame},
		{game: gomoku, moves: strings.Fields("h8 i9 h9 h10 g7 f6"), save: saveGame},
		{game: xiangqi, moves: pieces, save: func(saved play.Saved) { p.SaveSeat(seatAt(saved), func() {}) }},
	}
	p.Faults.Fail = func(op, name string) bool {
		if op == "write" && hasAnyPrefix(name, p.refused) {
			return true
		}
		if op != "read" && op != "list" {
			p.kills = append(p.kills, p.Disk.Snapshot())
		}
		return false
	}
	return p
}

func (p *player) changeDisk() {
	p.refused = nil
	p.Disk.SetRoom([]int{0, 600, 2500, 1 << 20, 1 << 20, 1 << 20, 1 << 20}[p.random.IntN(7)])
	for _, name := range []string{"library/", "game.json", "nearby.json"} {
		if p.random.IntN(4) == 0 {
			p.refused = append(p.refused, name)
		}
	}
}

func (p *player) gameAt(at *table) play.Saved {
	saved := at.game(at.id, strings.Join(at.moves[:p.done[at.id].plies], " "))
	if p.done[at.id].over > 0 {
		return won(saved)
	}
	return saved
}

// play makes a move, which may end the game or begin another.
func (p *player) play(at *table) {
	if now := p.done[at.id]; at.id == "" || now.over > 0 || now.plies == len(at.moves) || p.random.IntN(6) == 0 {
		at.id = fmt.Sprint("game", p.step)
	}
	p.reach(at.id, progress{plies: p.done[at.id].plies + 1, over: p.random.IntN(5) / 4})
	at.save(p.gameAt(at))
}

func (p *player) reach(id string, next progress) { p.done[id] = p.done[id].max(next) }

func (p *player) study(id string) {
	if e, err := p.Read(id); err == nil {
		e.Record.Root.Comment = strconv.Itoa(p.step)
		p.ReplaceEntry(e, nil)
		p.reach(id, progress{comment: p.step})
	}
}

func (p *player) rename(id string) {
	p.RenameEntry(id, strconv.Itoa(p.step), func(err error) {
		if err == nil {
			p.reach(id, progress{name: p.step})
		}
	})
}

func (p *player) deleteAndUndo(id string) {
	p.DeleteEntry(id, func(undo func() error, err error) {
		if err == nil {
			p.deleted[id] = true
			p.changeDisk()
			p.WithLibrary(func(*library.Library) error { return undo() }, func(error) {})
		}
	})
}

func (p *player) act() {
	p.step++
	at := p.tables[p.random.IntN(len(p.tables))]
	id := cmp.Or(at.id, "none")
	if ids := slices.Sorted(maps.Keys(p.done)); len(ids) > 0 && p.random.IntN(3) == 0 {
		id = ids[p.random.IntN(len(ids))]
	}
	switch n := p.random.IntN(14); {
	case n < 4 || at.id == "":
		p.play(at)
	case n < 6:
		p.Archive(p.gameAt(at), strconv.Itoa(p.step), nil)
		p.reach(at.id, progress{name: p.step})
	case n < 8:
		p.study(id)
	case n == 8:
		p.rename(id)
	case n == 9:
		p.Attach(id, "review", p.step, nil)
	case n == 10:
		p.deleteAndUndo(id)
	default:
		p.changeDisk()
	}
	p.Settle()
}

// found starts the app on what a kill has left, and returns each game wherever it is.
func (p *player) found(disk *storetest.Disk) map[string]progress {
	d := profiletest.Open(p.t, disk, nil)
	if err := errors.Join(append(d.Problems, d.Unsaved(), d.Library().Load())...); err != nil {
		p.t.Fatalf("step %d: %v", p.step, err)
	}
	games := map[string]progress{}
	for _, summary := range d.Library().List("") {
		e, _ := d.Library().Get(summary.ID)
		games[e.ID] = progressOf(e)
	}
	outside := slices.Clone(d.Games().Current)
	if seat, seated := d.Seat(); seated {
		outside = append(outside, seat.Game)
	}
	for _, saved := range outside {
		games[saved.ID] = games[saved.ID].max(progressOf(d.EntryOf(saved)))
	}
	return games
}

// check wants no kill to leave less than an earlier one, and all to be there whenever nothing is called unsaved.
func (p *player) check() {
	var games map[string]progress
	for _, disk := range append(p.kills, p.Disk.Snapshot()) {
		games = p.found(disk)
		for id := range p.done {
			if had := p.onDisk[id]; games[id].max(had) != games[id] && !p.deleted[id] {
				p.t.Fatalf("step %d: a kill takes %s from %+v back to %+v", p.step, id, had, games[id])
			}
			p.onDisk[id] = games[id]
		}
	}
	p.kills = nil
	if p.Unsaved() == nil {
		if !maps.Equal(games, p.done) {
			p.t.Fatalf("step %d: all is called saved, but the disk has\n%v, not\n%v", p.step, games, p.done)
		}
		clear(p.deleted)
	}
}

func TestNoKillLosesWhatWasSavedAndAllIsSavedOnceThereIsRoom(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p := newPlayer(t, seed)
			for range 40 {
				p.act()
				p.check()
			}
			p.refused = nil
			p.Disk.SetRoom(1 << 20)
			p.Retry(nil)
			p.Settle()
			p.check()
			if games, err := play.InProgress.Load(store.New(p.Disk)); err != nil || p.Unsaved() != nil || games.Unarchived != nil {
				t.Errorf("unsaved: %v; still waiting: %+v, %v", p.Unsaved(), games.Unarchived, err)
			}
		})
	}
}
