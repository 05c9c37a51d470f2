package profile_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/profile"
	"chuhe/internal/store"
)

// firstRelease is a data folder with every kind of file, in the formats of release 8d271d6. It never changes.
const firstRelease = "testdata/release1"

func openFirstRelease(t *testing.T) *profile.Profile {
	t.Helper()
	folder := t.TempDir()
	err := os.CopyFS(folder, os.DirFS(firstRelease))
	p, problems := profile.Open(profile.Env{Store: store.New(store.Folder(folder)), Clock: &clocktest.Fake{}})
	if err := errors.Join(append(problems, err, p.Library().Load())...); err != nil {
		t.Fatal(err)
	}
	return p
}

// holds reports whether got has all that the JSON value want has. It may have more fields.
func holds(got, want any) bool {
	fields, isObject := want.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(got, want)
	}
	gotFields, _ := got.(map[string]any)
	for name, field := range fields {
		if !holds(gotFields[name], field) {
			return false
		}
	}
	return true
}

func TestTheDocumentsOfTheFirstReleaseOpenWhole(t *testing.T) {
	p := openFirstRelease(t)
	for name, value := range map[string]any{
		"settings.json": p.Settings.Get(), "game.json": p.Games().Of(game.Gomoku), "results.json": p.Results.Get(),
		"lessons.json": p.Lessons.Get(), "puzzles.json": p.Puzzles.Get(), "mistakes.json": p.Mistakes.Get(), "nearby.json": p.Nearby.Get(),
	} {
		var file struct{ Data any }
		var got any
		content, readErr := os.ReadFile(filepath.Join(firstRelease, name))
		opened, err := json.Marshal(value)
		if err := errors.Join(readErr, err, json.Unmarshal(content, &file), json.Unmarshal(opened, &got)); err != nil {
			t.Fatal(err)
		}
		if !holds(got, file.Data) {
			t.Errorf("%s holds\n%sbut opens as\n%s", name, content, opened)
		}
	}
}

func TestTheLibraryAndTheRoomOfTheFirstReleaseOpenWhole(t *testing.T) {
	p := openFirstRelease(t)
	final, err := p.Library().Get("final")
	if err != nil || p.Library().Len() != 2 || final.Name != "决赛" || final.Record.Root.Next().Comment != "中炮" || final.Attachments["review"] == nil {
		t.Errorf("got %+v, %v, among %d games", final, err, p.Library().Len())
	}
	r, err := room.Open(room.Config{Host: "127.0.0.1", Name: "Club", Store: p.Store(), Clock: &clocktest.Fake{}})
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	if got := lantest.Enter(t, r.Addr().String(), "Bo").Await(wire.State).Game; got.ID != "GAME" || len(got.Plies) != 1 || r.Identity().ID != "CLUB" {
		t.Errorf("room %s has %+v", r.Identity().ID, got)
	}
}
