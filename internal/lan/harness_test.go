package lan_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

var (
	xiangqi = wire.Terms{Variant: game.Variant{Kind: game.Xiangqi}}
	blitz   = wire.Terms{Variant: xiangqi.Variant, Clock: play.TimeControl{Base: 5 * time.Minute, Increment: 2 * time.Second}}
	// Red mates with its fourth move.
	quickMate = strings.Fields("b2e2 h7h8 e2e6 a9a8 h2h4 a8a7 h4e4")
	briskPace = lan.Pace{Ping: time.Second, Silence: lantest.Patience, Retry: 2 * time.Millisecond}
)

// jumpyClock can also leap without firing a timer, as time does for a frozen process.
type jumpyClock struct {
	clocktest.Fake
	leap atomic.Int64
}

func (c *jumpyClock) Now() time.Time { return c.Fake.Now().Add(time.Duration(c.leap.Load())) }

// club is a room and its clients, whose goroutine is the test's.
type club struct {
	t       *testing.T
	clock   *jumpyClock
	disk    *storetest.Disk
	config  room.Config
	host    *lan.Hosting
	posted  chan func()
	players []*player
}

func newClub(t *testing.T) *club {
	c := &club{t: t, clock: &jumpyClock{}, disk: &storetest.Disk{}, posted: make(chan func(), 4096)}
	limits := room.DefaultLimits
	limits.Connections, limits.Requests, limits.Bytes, limits.Silence = 10000, 10000, 1<<24, lantest.Patience
	limits.Challenges = 10000
	c.config = room.Config{Name: "Club", Clock: c.clock, Limits: limits}
	c.open()
	return c
}

func (c *club) open() {
	c.t.Helper()
	c.config.Store = store.New(c.disk)
	host, err := lan.Network{}.Host(c.config)
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(host.Close)
	c.host = host
	for _, p := range c.players {
		p.network.Retarget(host.LocalAddress())
	}
}

// killHost leaves the disk as it is at this moment, and lets no goodbye through.
func (c *club) killHost() {
	for _, p := range c.players {
		p.network.Lose(lantest.ToHost | lantest.ToClient)
	}
	c.disk = c.disk.Snapshot()
	for _, p := range c.players {
		p.network.Cut()
	}
	c.host.Close()
}

func (c *club) await(what string, done func() bool) {
	c.t.Helper()
	deadline := time.After(lantest.Patience)
	for !done() {
		select {
		case f := <-c.posted:
			f()
		case <-time.After(time.Millisecond):
		case <-deadline:
			c.t.Fatalf("still waiting for %s", what)
		}
	}
}

// player is one device, behind a network of its own.
type player struct {
	*lan.Client
	club    *club
	config  lan.Config
	network *lantest.Proxy
	notices []wire.Reason
	saved   play.Saved
}

func (c *club) device(nickname string) *player {
	p := &player{club: c, network: lantest.NewProxy(c.t, c.host.LocalAddress())}
	p.config = lan.Config{
		Address: p.network.Address(), Nickname: nickname, Secret: "secret of " + p.network.Address(), Pace: briskPace,
		Env: play.Env{
			Clock: c.clock, Post: func(f func()) { c.posted <- f },
			Save: func(saved play.Saved, done func()) {
				p.saved = saved
				done()
			},
		},
	}
	c.players = append(c.players, p)
	return p
}

// start starts the app, which remembers nothing but its configuration.
func (p *player) start() *player {
	t := p.club.t
	t.Helper()
	client, err := lan.Network{}.Join(p.config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		client.Close()
		client.Wait()
	})
	p.Client = client
	client.OnNotice = func(reason wire.Reason, _ string) { p.notices = append(p.notices, reason) }
	return p
}

func (c *club) enter(nickname string) *player {
	c.t.Helper()
	p := c.device(nickname).start()
	p.awaitState(lan.Connected, "")
	return p
}

func (p *player) awaitState(state lan.State, cause wire.Reason) {
	p.club.t.Helper()
	p.club.await("a state with the cause "+string(cause), func() bool {
		s, c := p.State()
		return s == state && c == cause
	})
}

func (p *player) awaitNotice(want wire.Reason) {
	p.club.t.Helper()
	p.club.await("the notice "+string(want), func() bool { return len(p.notices) > 0 })
	if p.notices[0] != want {
		p.club.t.Fatalf("the notice is %q, want %q", p.notices[0], want)
	}
	p.notices = p.notices[1:]
}

func (p *player) awaitStatus(name string, status wire.Status) {
	p.club.t.Helper()
	p.club.await(name+" to be "+string(status), func() bool {
		return slices.Contains(p.Players(), wire.Player{Name: name, Status: status})
	})
}

func (p *player) awaitChallenges(n int) {
	p.club.t.Helper()
	p.club.await("the challenges", func() bool { return len(p.Challenges()) == n })
}

func (p *player) link() *play.Link { return p.Table().Link() }

func (p *player) awaitOnline() {
	p.club.t.Helper()
	p.club.await("the game", func() bool { return p.Table() != nil && p.link().Online() })
}

func (p *player) awaitPresence(side game.Side, want play.Presence) {
	p.club.t.Helper()
	p.awaitOnline()
	p.club.await("a player to be "+string(want), func() bool { return p.link().Presence(side) == want })
}

func (p *player) awaitOffer(want play.Offer) {
	p.club.t.Helper()
	p.club.await("the offer "+string(want), func() bool {
		offer, _ := p.link().Pending()
		return offer == want
	})
}

func (p *player) move(move string) {
	p.club.t.Helper()
	if err := p.Table().Move(game.Move(move)); err != nil {
		p.club.t.Fatalf("%s: %v", move, err)
	}
}

// pair seats Ann and Bo at a game in which Ann moves first.
func (c *club) pair(terms wire.Terms) (ann, bo *player) {
	c.t.Helper()
	ann, bo = c.enter("Ann"), c.enter("Bo")
	ann.Challenge("Bo", terms)
	bo.awaitChallenges(1)
	bo.Reply(bo.Challenges()[0], true)
	ann.awaitOnline()
	bo.awaitOnline()
	return ann, bo
}

func (c *club) play(ann, bo *player, moves ...string) {
	c.t.Helper()
	for _, move := range moves {
		length, mover := ann.Table().Game().Len(), bo
		if ann.Table().HumanToMove() {
			mover = ann
		}
		mover.move(move)
		c.await(move, func() bool { return ann.Table().Game().Len() > length && bo.Table().Game().Len() > length })
	}
}

func (c *club) awaitMoves(want string, players ...*player) {
	c.t.Helper()
	for _, p := range players {
		p.awaitOnline()
		c.await("the moves "+want, func() bool {
			return slices.EqualFunc(p.Table().Game().Moves(), strings.Fields(want), func(m game.Move, s string) bool { return string(m) == s })
		})
	}
}

// awaitEnd checks what each device has saved, since that is what its library keeps.
func (c *club) awaitEnd(result game.Result, reason game.Reason, players ...*player) {
	c.t.Helper()
	for _, p := range players {
		c.await("the end", func() bool { return p.saved.Outcome.Over() })
		if want := (game.Outcome{Result: result, Reason: reason}); p.saved.Outcome != want {
			c.t.Fatalf("%s has the outcome %v, want %v", p.Nickname(), p.saved.Outcome, want)
		}
	}
}
