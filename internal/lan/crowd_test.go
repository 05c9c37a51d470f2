package lan_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// crowd is many real clients on one goroutine, playing random moves at a steady pace.
type crowd struct {
	tb      testing.TB
	posted  chan func()
	random  *rand.Rand
	plies   int
	pause   time.Duration
	playing int
	// relays holds the time from each move to its showing on the opponent's side.
	relays []time.Duration
}

func hostCrowd(folder string, games int) (*lan.Hosting, error) {
	limits := room.DefaultLimits
	limits.PerAddress, limits.Connections, limits.Challenges = 2*games, 2*games, games // all come from loopback
	return lan.Network{}.Host(room.Config{Name: "Club", Store: store.New(store.Folder(folder)), Clock: clock.System{}, Limits: limits})
}

// playCrowd returns the relay times.
func playCrowd(tb testing.TB, address string, games, plies int, pause time.Duration) []time.Duration {
	c := &crowd{tb: tb, posted: make(chan func(), 8*games), random: rand.New(rand.NewPCG(1, 2)), plies: plies, pause: pause}
	var clients []*lan.Client
	for i := range games {
		red, black := c.join(address, fmt.Sprint("Red ", i)), c.join(address, fmt.Sprint("Black ", i))
		red.Challenge(black.Nickname(), blitz)
		black.Challenge(red.Nickname(), blitz)
		c.await(func() bool { return red.Playing() && black.Playing() })
		clients = append(clients, red, black)
	}
	for pair := range slices.Chunk(clients, 2) {
		c.start(pair[0].Table(), pair[1].Table())
	}
	c.await(func() bool { return c.playing == 0 })
	for _, client := range clients {
		client.Close()
		client.Wait()
	}
	return c.relays
}

func goroutinesBeyond(before int) int {
	for deadline := time.Now().Add(5 * time.Second); runtime.NumGoroutine() > before && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond) // a goroutine is counted for a moment after its last statement
	}
	return max(runtime.NumGoroutine()-before, 0)
}

func (c *crowd) post(f func()) { c.posted <- f }

func (c *crowd) await(done func() bool) {
	for stalled := time.NewTimer(lantest.Patience); !done(); stalled.Reset(lantest.Patience) {
		select {
		case f := <-c.posted:
			f()
		case <-stalled.C:
			c.tb.Fatal("the crowd has stalled")
		}
	}
}

func (c *crowd) join(address, name string) *lan.Client {
	env := play.Env{Clock: clock.System{}, Post: c.post, Save: func(_ play.Saved, done func()) { done() }}
	client, err := lan.Network{}.Join(lan.Config{Address: address, Nickname: name, Secret: name, Env: env})
	if err != nil {
		c.tb.Fatal(err)
	}
	c.await(func() bool {
		state, _ := client.State()
		return state == lan.Connected
	})
	return client
}

func (c *crowd) start(tables ...*play.Table) {
	c.playing++
	var sent time.Time
	moveSoon := func(table *play.Table) {
		time.AfterFunc(c.pause/2+time.Duration(c.random.Int64N(int64(c.pause))), func() {
			c.post(func() {
				legal := table.Game().Board().(game.XiangqiBoard).Game.Position().LegalMoves()
				sent = time.Now()
				if err := table.Move(game.Move(legal[c.random.IntN(len(legal))].String())); err != nil {
					c.tb.Fatal(err)
				}
			})
		})
	}
	for _, table := range tables {
		table.OnEvent = func(event play.Event) {
			g := table.Game()
			if event != play.Moved || g.Turn() != table.Actor() {
				return
			}
			c.relays = append(c.relays, time.Since(sent))
			if g.Len() == c.plies || g.Outcome().Over() {
				c.playing--
			} else {
				moveSoon(table)
			}
		}
		if table.HumanToMove() {
			moveSoon(table)
		}
	}
}

func TestManyGamesLeaveNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	host, err := hostCrowd(t.TempDir(), 5)
	if err != nil {
		t.Fatal(err)
	}
	relays := playCrowd(t, host.LocalAddress(), 5, 4, time.Millisecond)
	host.Close()
	if leaked := goroutinesBeyond(before); len(relays) != 20 || leaked > 0 {
		t.Errorf("%d moves were relayed, and %d goroutines are left", len(relays), leaked)
	}
}
