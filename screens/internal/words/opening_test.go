package words

import (
	"strings"
	"testing"

	"chuhe/internal/opening"
	"chuhe/internal/prefs"
	"chuhe/res"
)

func TestEveryOpeningHasANameOfItsOwn(t *testing.T) {
	for _, language := range res.Languages() {
		w, seen := New(prefs.Settings{}, string(language)), map[string]opening.Code{}
		for _, code := range opening.Codes() {
			name := Join(w.Opening(code), w.Variation(code))
			if other, taken := seen[name]; taken || strings.Contains(name, Missing) {
				t.Errorf("%s is called %q in %s, as is %q", code, name, language, other)
			}
			seen[name] = code
		}
	}
}

func TestOpeningInFull(t *testing.T) {
	w := New(prefs.Settings{}, "en")
	for code, want := range map[opening.Code]string{"": "", "B00": "B00 Central Cannon", "A45": "A45 Horse vs 7th Soldier · Both 7th soldiers"} {
		if got := w.OpeningInFull(code); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
