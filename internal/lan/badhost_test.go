package lan_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
)

const (
	greeting = `{"type":"greeting","version":1,"room":{"id":"R","name":"Club"}}`
	welcome  = `{"type":"welcome","player":"Ann","seat":"G"}`
	// Ann has Red, and it is Bo's move.
	opening = `"setup":{"variant":{"kind":"xiangqi"},"seats":[{"kind":"remote","name":"Ann"},{"kind":"remote","name":"Bo"}]},"plies":[{"move":"h2e2"}]`
)

func state(fields string) string {
	return `{"type":"game","game":{"id":"G","presence":["present","present"],` + fields + `}}`
}

// joinMock joins a host that only does what the handler does.
func joinMock(t *testing.T, handler http.HandlerFunc) *player {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	ann := newClub(t).device("Ann")
	ann.config.Address = server.Listener.Addr().String()
	return ann.start()
}

func recite(messages ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		for _, message := range messages {
			if err == nil {
				err = socket.Write(r.Context(), websocket.MessageText, []byte(message))
			}
		}
		for err == nil {
			_, _, err = socket.Read(r.Context())
		}
	}
}

func TestTheClientChecksItsHost(t *testing.T) {
	for name, message := range map[string]string{
		"an illegal move":        state(`"kept":1,"plies":[{"move":"a9a3"}]`),
		"a move for the player":  state(`"kept":1,"plies":[{"move":"h9g7"},{"move":"h0g2"}]`),
		"an unasked take-back":   state(`"kept":0`),
		"moves that never were":  state(`"kept":5`),
		"a false checkmate":      state(`"kept":1,"outcome":{"result":"0-1","reason":"checkmate"}`),
		"the wrong flag":         state(`"kept":1,"outcome":{"result":"0-1","reason":"timeout"}`),
		"a flag without a clock": state(`"kept":1,"outcome":{"result":"1-0","reason":"timeout"}`),
		"an unasked draw":        state(`"kept":1,"outcome":{"result":"1/2-1/2","reason":"agreement"}`),
		"a false resignation":    state(`"kept":1,"outcome":{"result":"0-1","reason":"resignation"}`),
		"a false absence":        state(`"kept":1,"outcome":{"result":"0-1","reason":"abandonment"}`),
		"a negative time":        state(`"kept":1,"thought_ns":-1`),
		"another game meanwhile": strings.Replace(state(opening), `"G"`, `"H"`, 1),
		"a path for an id":       strings.Replace(state(opening), `"G"`, `"../G"`, 1),
		"no JSON":                "hello",
		"too much":               strings.Repeat(" ", wire.MaxUpdate+10),
	} {
		t.Run(name, func(t *testing.T) {
			ann := joinMock(t, recite(greeting, welcome, state(opening), message))
			ann.awaitState(lan.Closed, wire.BadHost)
			if g := ann.Table().Game(); g.Len() != 1 || g.Outcome().Over() {
				t.Errorf("the game has become %v, %v", g.Moves(), g.Outcome())
			}
		})
	}
}

func TestAHostCannotMoveForThePlayerByDroppingTheConnection(t *testing.T) {
	var connections atomic.Int32
	ann := joinMock(t, func(w http.ResponseWriter, r *http.Request) {
		if connections.Add(1) == 1 {
			recite(greeting, welcome, state(opening), `{"type":"goodbye","reason":"silent"}`)(w, r)
		} else {
			recite(greeting, welcome, state(strings.Replace(opening, `"h2e2"}`, `"h2e2"},{"move":"h9g7"},{"move":"h0g2"}`, 1)))(w, r)
		}
	})
	ann.awaitState(lan.Closed, wire.BadHost)
	if moves := ann.Table().Game().Moves(); len(moves) != 1 {
		t.Errorf("the game has become %v", moves)
	}
}

func TestAnHonestRecitalIsFollowed(t *testing.T) {
	ann := joinMock(t, recite(greeting, welcome, state(opening), `{"type":"from_a_later_release"}`, state(`"kept":1,"plies":[{"move":"h9g7"}]`)))
	ann.club.awaitMoves("h2e2 h9g7", ann)
}

func TestWhatIsNoRoomOfThisVersionIsNamed(t *testing.T) {
	for want, handler := range map[wire.Reason]http.HandlerFunc{
		wire.HostIsNewer: recite(`{"type":"greeting","version":2,"room":"another shape"}`),
		wire.NotARoom:    http.NotFound,
		wire.Unreachable: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		joinMock(t, handler).awaitState(lan.Closed, want)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	elsewhere := httptest.NewServer(recite(greeting, welcome))
	defer elsewhere.Close()
	joinMock(t, http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP).awaitState(lan.Closed, wire.NotARoom)
}
