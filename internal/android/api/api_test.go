package api

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

var (
	reference = flag.String("reference", "", "compare the table with this `file`, Android's api/current.txt")
	level     = flag.Int("level", 36, "the API `level` of that file")
)

func TestDeclarationsBecomeJNISignatures(t *testing.T) {
	for member, want := range map[*Member]string{
		SetWindowFlags:   "setFlags (II)V",
		NewSpeech:        "<init> (Landroid/content/Context;Landroid/speech/tts/TextToSpeech$OnInitListener;)V",
		NewList:          "<init> ()V",
		AddRow:           "addRow ([Ljava/lang/Object;)V",
		LocationOnScreen: "getLocationOnScreen ([I)V",
		BoxLong:          "static valueOf (J)Ljava/lang/Long;",
		FontScale:        "fontScale F",
		SDK:              "static SDK_INT I",
	} {
		if got := describe(member.Static, member.Name, member.Signature()); got != want {
			t.Errorf("%q is read as %q, want %q", member.Declaration, got, want)
		}
	}
}

func describe(static bool, name, signature string) string {
	if static {
		name = "static " + name
	}
	return name + " " + signature
}

func TestTableMatchesAndroidsReference(t *testing.T) {
	known, checked := readReference(t), 0
	for _, m := range members {
		if !strings.HasPrefix(string(m.Class), "android.") {
			continue // the JVM phone runs the real ones
		}
		checked++
		if has := known[m.Class][describe(m.Static, m.Name, m.Signature())]; has != (m.Level <= *level) {
			t.Errorf("%s: %s, since level %d: the reference has it: %t", m.Class, m.Declaration, m.Level, has)
		}
	}
	for _, c := range constants { // which are copied in, so it is no matter if an older Android lacks one
		if *level >= OnBackInvoked.Level && !known[c.class][fmt.Sprintf("%s = %#v", c.name, c.value)] {
			t.Errorf("%s.%s is not %#v", c.class, c.name, c.value)
		}
	}
	t.Logf("checked %d members and %d constants", checked, len(constants))
}

// overridden lists the classes whose methods each file of smali overrides or calls as its superclass's.
var overridden = map[string]Class{
	"Main": activity, "Shared": "android.content.ContentProvider",
	"Nodes": "android.view.accessibility.AccessibilityNodeProvider", "ReaderView": view,
}

func TestSmaliMatchesAndroidsReference(t *testing.T) {
	known := readReference(t)
	files, _ := filepath.Glob(filepath.Join(testkit.Root(t), "tools/android/smali/*.smali"))
	if len(files) != len(overridden)+1 {
		t.Fatalf("found %q", files)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range regexp.MustCompile(`invoke-(\w+) .* L(android/\S+);->(.+)(\(.*)`).FindAllStringSubmatch(string(source), -1) {
			if !known[Class(strings.ReplaceAll(call[2], "/", "."))][describe(call[1] == "static", call[3], call[4])] {
				t.Errorf("%s: Android lacks %s", file, call[0])
			}
		}
		class, ok := overridden[strings.TrimSuffix(filepath.Base(file), ".smali")]
		for _, method := range regexp.MustCompile(`\.method \w+ (\w+)(\(.*)`).FindAllStringSubmatch(string(source), -1) {
			if ok && !known[class][describe(false, method[1], method[2])] {
				t.Errorf("%s: %s overrides nothing", file, method[0])
			}
		}
	}
}

var (
	noise      = regexp.MustCompile(`@[\w.]+(\((?:[^()"]|"[^"]*")*\))? |<[^<>]*>| throws [^;]*|; //.*|;$`)
	classLine  = regexp.MustCompile(`^  \S.*?(?:class|interface) ([\w.]+)`)
	memberLine = regexp.MustCompile(`^    (ctor|method|field) ((?:(?:public|protected|static|final|abstract|default|synchronized) )*)(.*)`)
	generic    = regexp.MustCompile(`<T extends ([\w.]+)> T `)
	nested     = regexp.MustCompile(`([A-Z]\w*)\.`)
)

// readReference returns the members of each class as describe writes them, and its constants as NAME = value.
func readReference(t *testing.T) map[Class]map[string]bool {
	if *reference == "" {
		t.Skip("no -reference is given; docs/android.md says where to find one")
	}
	text, err := os.ReadFile(*reference)
	if err != nil {
		t.Fatal(err)
	}
	known, pkg, class := map[Class]map[string]bool{}, "", map[string]bool{}
	for line := range strings.SplitSeq(string(text), "\n") {
		line = noise.ReplaceAllString(noise.ReplaceAllString(generic.ReplaceAllString(line, "$1 "), ""), "")
		if name, ok := strings.CutPrefix(line, "package "); ok {
			pkg = strings.TrimSuffix(name, " {")
		} else if match := classLine.FindStringSubmatch(line); match != nil {
			class = map[string]bool{}
			known[Class(pkg+"."+strings.ReplaceAll(match[1], ".", "$"))] = class
		} else if match := memberLine.FindStringSubmatch(line); match != nil {
			addMember(class, match[1], strings.Contains(match[2], "static"), match[3])
		}
	}
	return known
}

func addMember(class map[string]bool, kind string, static bool, declaration string) {
	if _, assignment, _ := strings.Cut(declaration, " "); strings.Contains(assignment, " = ") {
		class[assignment] = true
		return
	}
	if kind == "ctor" {
		declaration = "new" + declaration[strings.Index(declaration, "("):]
	}
	m := Class("").parse(nested.ReplaceAllString(declaration, "${1}$$"))
	class[describe(static, m.Name, m.Signature())] = true
}
