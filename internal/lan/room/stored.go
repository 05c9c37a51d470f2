package room

import (
	"crypto/rand"
	"errors"
	"path"
	"slices"
	"time"

	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

const gamesFolder = "room/games"

// Clients derive their tokens from the room's id, so it must outlive the host's process.
var identityFile = store.Document[storedIdentity]{Name: "room/identity.json", Version: 1}

type storedIdentity struct {
	ID string `json:"id"`
}

// storedMatch is a match as it is saved.
type storedMatch struct {
	// Room lets the seats be taken again even if the identity file is lost.
	Room    string     `json:"room"`
	Game    play.Saved `json:"game"`
	Step    int        `json:"step"`
	Changed time.Time  `json:"changed"`
	// Tokens is empty for a player who has left.
	Tokens [2]tokenHash `json:"token_hashes"`
}

func matchFile(name string) store.Document[storedMatch] {
	return store.Document[storedMatch]{
		Name: path.Join(gamesFolder, name), Version: 3, // 2 added the move limit and byo-yomi, and 3 the judging
		Check: func(s storedMatch) error {
			if s.Game.ID+".json" != name {
				return errors.New("it holds another game")
			}
			return s.Game.Check()
		},
	}
}

func (m *match) stored() storedMatch {
	s := storedMatch{Room: m.room.identity.ID, Game: m.game.Save(m.room.now()), Step: m.step, Changed: m.changedAt}
	s.Game.Undone = nil
	for side, player := range m.players {
		if player != nil {
			s.Tokens[side] = player.token
		}
	}
	return s
}

func (s storedMatch) save(to *store.Store) error {
	file := matchFile(s.Game.ID + ".json")
	if s.Tokens == [2]tokenHash{} {
		return file.Remove(to)
	}
	return file.Save(to, s)
}

// restoreIdentity gives the room its id: the stored one, or else that of its games, or a new one.
func (r *Room) restoreIdentity(matches []storedMatch) {
	identity, err := identityFile.Load(r.config.Store)
	r.reportStore(err)
	r.identity.ID = identity.ID
	if identity.ID != "" {
		return
	}
	r.identity.ID = rand.Text()
	if len(matches) > 0 && matches[0].Room != "" {
		r.identity.ID = matches[0].Room
	}
	// A file that is there but could not be read may hold the id that seats depend on.
	if _, setAside := errors.AsType[*store.DamagedError](err); err == nil || setAside {
		r.saveIdentity()
	}
}

// loadMatches puts unfinished games first. A kill can leave a player in two
// files, of which only the first may keep the seat.
func (r *Room) loadMatches() []storedMatch {
	names, err := r.config.Store.Disk().List(gamesFolder)
	r.reportStore(err)
	var unfinished, finished []storedMatch
	for _, name := range names {
		if path.Ext(name) != ".json" {
			continue
		}
		switch s, err := matchFile(name).Load(r.config.Store); {
		case err != nil:
			r.reportStore(err)
		case s.Game.Outcome.Over():
			finished = append(finished, s)
		default:
			unfinished = append(unfinished, s)
		}
	}
	newestFirst := func(a, b storedMatch) int { return b.Game.Started.Compare(a.Game.Started) }
	slices.SortFunc(unfinished, newestFirst)
	slices.SortFunc(finished, newestFirst)
	return append(unfinished, finished...)
}

func (r *Room) restoreMatch(s storedMatch) {
	g, err := play.Restore(s.Game)
	if err != nil {
		r.reportStore(err)
		return
	}
	var players [2]*member
	for side, token := range s.Tokens {
		name := s.Game.Setup.Seats[side].Name
		if token != "" && r.tokens[token] == nil && r.members[wire.NicknameKey(name)] == nil {
			players[side] = r.addMember(name, token)
		}
	}
	m := r.addMatch(g, players)
	m.step, m.changedAt = s.Step, s.Changed
	if m.deserted() {
		delete(r.matches, g.ID())
		m.markChanged()
	}
}

func (r *Room) reportStore(err error) {
	if err != nil {
		r.report(Event{Kind: StoreFailed, Err: err})
	}
}
