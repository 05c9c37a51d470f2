package lan_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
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

// crowd is a host and many real clients in one process, playing random moves at a steady pace.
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

// playCrowd returns the relay times and the goroutines that outlived the room.
func playCrowd(tb testing.TB, games, plies int, pause time.Duration) (relays []time.Duration, leaked int) {
	before := runtime.NumGoroutine()
	limits := room.DefaultLimits
	limits.PerAddress, limits.Connections, limits.Challenges = 2*games, 2*games, games // all come from loopback
	host, err := lan.Network{}.Host(room.Config{Name: "Club", Store: store.New(store.Folder(tb.TempDir())), Clock: clock.System{}, Limits: limits})
	if err != nil {
		tb.Fatal(err)
	}
	c := &crowd{tb: tb, posted: make(chan func(), 8*games), random: rand.New(rand.NewPCG(1, 2)), plies: plies, pause: pause}
	var clients []*lan.Client
	for i := range games {
		red, black := c.join(host, fmt.Sprint("Red ", i)), c.join(host, fmt.Sprint("Black ", i))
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
	host.Close()
	for deadline := time.Now().Add(5 * time.Second); runtime.NumGoroutine() > before && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond) // a goroutine is counted for a moment after its last statement
	}
	return c.relays, max(runtime.NumGoroutine()-before, 0)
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

func (c *crowd) join(host *lan.Hosting, name string) *lan.Client {
	env := play.Env{Clock: clock.System{}, Post: c.post, Save: func(_ play.Saved, done func()) { done() }}
	client, err := lan.Network{}.Join(lan.Config{Address: host.LocalAddress(), Nickname: name, Secret: name, Env: env})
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
	if relays, leaked := playCrowd(t, 5, 4, time.Millisecond); len(relays) != 20 || leaked > 0 {
		t.Errorf("%d moves were relayed, and %d goroutines are left", len(relays), leaked)
	}
}

// BenchmarkRoom plays 200 games at once, each at a move a second, with every move synced to the disk.
// The figures cover the 400 clients as well as the host. It fails where a target is missed.
//
// GOMAXPROCS would leave the system calls to other cores, so the process itself must be pinned to one.
func BenchmarkRoom(b *testing.B) {
	if runtime.NumCPU() != 1 {
		b.Skip("pin the process to one core, as with: go test -exec 'taskset -c 0'")
	}
	for b.Loop() {
		relays, leaked := playCrowd(b, 200, 40, time.Second)
		slices.Sort(relays)
		p99, peak := relays[len(relays)*99/100], peakResidentMB(b)
		b.ReportMetric(float64(len(relays)), "moves")
		b.ReportMetric(relays[len(relays)/2].Seconds()*1000, "p50-ms")
		b.ReportMetric(p99.Seconds()*1000, "p99-ms")
		b.ReportMetric(peak, "peak-MB")
		b.ReportMetric(float64(leaked), "goroutines-left")
		if p99 > 20*time.Millisecond || peak >= 100 || leaked > 0 {
			b.Errorf("99%% of moves took up to %v, in %.0f MB, and left %d goroutines; want 20ms, under 100 and none", p99, peak, leaked)
		}
	}
}

func peakResidentMB(b *testing.B) float64 {
	status, _ := os.ReadFile("/proc/self/status")
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, err := fmt.Sscan(peak, &kibibytes); err != nil {
		b.Skip("only Linux tells the peak of resident memory:", err)
	}
	return kibibytes * 1024 / 1e6
}
