package res

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// allText returns every entry of a language by its key.
func allText(t *testing.T, language Language) map[string]string {
	t.Helper()
	paths, err := fs.Glob(textFiles, "text/"+string(language)+"/*.toml")
	if len(paths) == 0 {
		t.Fatalf("%s has no texts: %v", language, err)
	}
	entries := map[string]string{}
	for _, path := range paths {
		parsed, err := parseTable(path)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for key, text := range parsed {
			entries[strings.TrimSuffix(filepath.Base(path), ".toml")+"."+key] = text
		}
	}
	return entries
}

// literal is a string or a rune in the source. It is a prefix if the code adds something to it.
type literal struct {
	text     string
	isPrefix bool
}

func literalsIn(source []byte) (found []literal) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	afterLiteral := false
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if afterLiteral && kind == token.ADD {
			found[len(found)-1].isPrefix = true
		}
		value, err := strconv.Unquote(text)
		afterLiteral = err == nil
		if afterLiteral {
			found = append(found, literal{text: value})
		}
	}
	return found
}

// literals returns those in the source of some folders, tests aside.
func literals(t *testing.T, folders ...string) (found []literal) {
	t.Helper()
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			found = append(found, literalsIn(source)...)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func TestEveryFolderOfTextsIsALanguage(t *testing.T) {
	folders, _ := textFiles.ReadDir("text")
	if len(folders) != len(Languages()) {
		t.Errorf("the folders are %v, and the languages %v", folders, Languages())
	}
}

func TestEveryEntryIsInEveryLanguage(t *testing.T) {
	placeholder := regexp.MustCompile(`\{\d\}`)
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	pluralForm := regexp.MustCompile(`_(zero|one|two|few|many)$`)
	english := allText(t, English)
	for _, language := range Languages() {
		entries := allText(t, language)
		for key := range entries {
			if english[key] == "" && english[pluralForm.ReplaceAllString(key, "")] == "" {
				t.Errorf("%s has %s, which English lacks", language, key)
			}
		}
		for key, original := range english {
			switch text := entries[key]; {
			case pluralForm.MatchString(key) && !strings.HasPrefix(key, "coach.count_"):
			case strings.TrimSpace(text) == "":
				t.Errorf("%s lacks %s", language, key)
			case !slices.Equal(placeholders(text), placeholders(original)):
				t.Errorf("%s: %q and %q take different values", key, original, text)
			}
		}
	}
}

func TestPluralsFollowTheLanguageAndEnglishIsTheFallback(t *testing.T) {
	tables.Store("text/pl/library.toml", table{"count": "{1} partii", "count_one": "1 partia", "count_few": "{1} partie"})
	for _, c := range []struct {
		language Language
		key      string
		count    int
		want     string
	}{
		{English, "library.count", 1, "1 game"},
		{English, "library.count", 0, "{1} games"},
		{Simplified, "library.count", 1, "{1} 局"},
		{"pl", "library.count", 1, "1 partia"},
		{"pl", "library.count", 22, "{1} partie"},
		{"pl", "library.count", 12, "{1} partii"},
		{"pl", "export.library_done", 1, "1 game exported."},
	} {
		if got, _ := c.language.Plural(c.key, c.count); got != c.want {
			t.Errorf("%s in %s for %d is %q, want %q", c.key, c.language, c.count, got, c.want)
		}
	}
	if text, ok := Language("pl").Text("common.back"); text != "Back" || !ok {
		t.Errorf("an entry that is not translated is %q", text)
	}
	if _, ok := Simplified.Text("common.nothing"); ok {
		t.Error("an unknown key was found")
	}
}

// A character of the wrong script is missing from the script's old national character set.
func TestChineseTextsKeepToTheirScripts(t *testing.T) {
	gbk, big5 := simplifiedchinese.GBK.NewEncoder(), traditionalchinese.Big5.NewEncoder()
	for key, text := range allText(t, Simplified) {
		for _, r := range text {
			code, err := gbk.String(string(r))
			if unicode.Is(unicode.Han, r) && (err != nil || code[0] < 0xB0 || code[1] < 0xA1) && !strings.ContainsRune(onTheBoard, r) {
				t.Errorf("%s: %c is not simplified Chinese", key, r)
			}
		}
	}
	for key, text := range allText(t, Traditional) {
		for _, r := range text {
			if _, err := big5.String(string(r)); unicode.Is(unicode.Han, r) && err != nil {
				t.Errorf("%s: %c is not traditional Chinese", key, r)
			}
		}
	}
}

// onTheBoard are the traditional characters that any text may quote from the pieces and the river.
const onTheBoard = "帥將俥傌車馬砲漢"

var looksLikeKey = regexp.MustCompile(`^[a-z_]+\.[a-z0-9_]*$`)

// untranslated returns the literals that look like keys and are none, and counts those that are.
// A prefix need only begin a key.
func untranslated(literals []literal, entries map[string]string) (missing []string, found int) {
	keys := slices.Collect(maps.Keys(entries))
	for _, l := range literals {
		switch {
		case !looksLikeKey.MatchString(l.text):
		case slices.ContainsFunc(keys, func(key string) bool { return key == l.text || l.isPrefix && strings.HasPrefix(key, l.text) }):
			found++
		default:
			missing = append(missing, l.text)
		}
	}
	return missing, found
}

func TestEveryKeyInTheCodeIsTranslated(t *testing.T) {
	if missing, found := untranslated(literals(t, "../screens"), allText(t, English)); missing != nil || found < 300 {
		t.Errorf("the code uses %q, which have no translation, and %d keys that have", missing, found)
	}
}

func TestMistypedKeysAreFound(t *testing.T) {
	const source = `f("exprot.no_room", "lan.status", "lan.status_"+s, "lan.statsu_"+s, "nofile."+s, "export.no_room")`
	missing, _ := untranslated(literalsIn([]byte(source)), allText(t, English))
	if want := []string{"exprot.no_room", "lan.status", "lan.statsu_", "nofile."}; !slices.Equal(missing, want) {
		t.Errorf("found %q, want %q", missing, want)
	}
}

func TestFontsHaveEveryGlyph(t *testing.T) {
	var texts []string
	for _, l := range literals(t, "../screens", "../rules") {
		texts = append(texts, l.text)
	}
	for _, language := range Languages() {
		texts = slices.AppendSeq(texts, maps.Values(allText(t, language)))
	}
	for _, licence := range Licences() {
		texts = append(texts, licence.Name, licence.Text)
	}
	characters := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(texts, "")))))
	for _, resource := range []fyne.Resource{Font(), BoldFont()} {
		font, err := sfnt.Parse(resource.Content())
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range characters {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && unicode.IsPrint(r) {
				t.Errorf("%s lacks %c (%U): run tools/font/subset.py", resource.Name(), r, r)
			}
		}
	}
}

func TestTheWideFontHasTheRareCharactersOfNames(t *testing.T) {
	for _, resource := range []fyne.Resource{WideFont(), WideBoldFont()} {
		font, err := sfnt.Parse(resource.Content())
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range "翀燊棪喆堃籸廕瑋頫〝Nguyễn Thành Bảo" {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("%s lacks %c: run tools/font/subset.py --wide", resource.Name(), r)
			}
		}
	}
}

func TestLanguageFor(t *testing.T) {
	for want, locales := range map[Language][]string{
		English:     {"", "C", "en-GB", "en-HK", "ja-JP", "zu-ZA", "!"},
		"vi":        {"vi", "vi-VN", "vi_VN.UTF-8"},
		Simplified:  {"zh", "zh-CN", "zh_SG.UTF-8", "zh-Hans-TW", "zh-HK-Hans"},
		Traditional: {"zh-TW", "zh_HK.UTF-8", "zh-MO", "zh-Hant", "zh-TW-Hant", "zh-CN-Hant", "yue-HK"},
	} {
		for _, locale := range locales {
			if got := LanguageFor(locale); got != want {
				t.Errorf("%q gives %s, want %s", locale, got, want)
			}
		}
	}
}

func TestLicencesCoverTheFontAndTheMainLibraries(t *testing.T) {
	for _, name := range []string{"LXGW WenKai", "OpenCC", "Chinese Chess Practical Dataset", "Go", "fyne.io/fyne/v2", "ebitengine/oto/v3"} {
		if !slices.ContainsFunc(Licences(), func(l Licence) bool { return l.Name == name && len(l.Text) > 500 }) {
			t.Errorf("the licence of %s is missing", name)
		}
	}
}
