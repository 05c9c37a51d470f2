package nearbypage_test

import (
	"testing"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/platform"
)

func TestARecordFromAnotherAppStaysOutOfANetworkedGamesWay(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2", "h9g7")
	ann.Receive(platform.Received{Text: "c3c4 c6c5"})
	ann.Playing()
	h.sees(ann, "import.added", 1)
	ann.WantKept("1. P7+1 P3+1 *")
	ann.Receive(platform.Received{Text: "Good luck!"})
	h.sees(ann, "fault.no_record")
	ann.Receive(apptest.ReceivedFile("empty.chuhe", "chuhe-library 1 0\n"))
	h.sees(ann, "import.failed")
	if len(ann.ToastLayer().Objects) > 0 {
		t.Error("a toast covers the player's clock")
	}
	h.play(ann, bo, "h0g2")
}
